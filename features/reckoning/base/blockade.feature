Feature: A Pirate's blockade

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 4 slots
    And Marie has 1 permanent cube on island 1
    And Marie has 3 cubes on island 1
    And island 1 holds 2 cargo
    And Marie has 1 coin aboard
    And Marie has 1 influence
    And Anne is a Pirate
    And Anne is at island 1

  @reckoning.base.blockade
  Rule: A player whose ship shares an island with a rival Pirate must beat that ship in this turn to use the island.
    That battle takes no pirate ability. A Pirate's own island can still be attacked and raided.

    Background:
      Given Marie is at island 1

    Scenario: A Pirate keeps the owner from her goods
      When Marie loads 1 cargo
      Then the move is refused under reckoning.base.blockade

    Scenario: And from every other use of the island
      When Marie unloads 1 coin
      Then the move is refused under reckoning.base.blockade
      When Marie places a cube
      Then the move is refused under reckoning.base.blockade
      When Marie builds a fort
      Then the move is refused under reckoning.base.blockade
      When Marie produces 1 cargo
      Then the move is refused under reckoning.base.blockade

    Scenario: The victim who fights does not turn Pirate
      When Marie attacks Anne
      Then Marie is in Merchant Mode

    Scenario: A win opens the island for the turn
      When Marie attacks Anne
      And the tower shows 2 crowns to 1
      And Marie loads 1 cargo
      Then Marie has 1 cargo aboard
      And Anne is a Pirate
      When the turn ends
      And Marie loads 1 cargo
      Then the move is refused under reckoning.base.blockade

    Scenario: A loss does not
      When Marie attacks Anne
      And the tower shows 1 crown to 2
      And Marie loads 1 cargo
      Then the move is refused under reckoning.base.blockade

    Scenario: Attacking the beaten Pirate again is her own choice
      When Marie attacks Anne
      And the tower shows 2 crowns to 1
      And Marie attacks Anne
      Then Marie is a Pirate

    Scenario: A ship in Merchant Mode blockades nothing
      Given Anne is in Merchant Mode
      When Marie loads 1 cargo
      Then Marie has 1 cargo aboard

    Scenario: Nor does a Pirate in the harbor
      Given Anne is in the harbor
      And Marie is in the harbor
      When Marie loads 1 coin
      Then Marie has 2 coins aboard

    Scenario: A Pirate does not shield a Port of her own
      Given Marie is a Pirate
      And Anne has 1 influence
      When Anne raids the port with 1 influence
      Then island 1 has 2 cubes on its track

    Scenario: A Pirate does keep another Pirate from a third player's Port
      When Piet joins the game
      Given Piet is a Pirate
      And Piet is at island 1
      And Piet has 1 influence
      When Piet raids the port with 1 influence
      Then the move is refused under reckoning.base.blockade

    Scenario: There is no blockade, if read that way
      Given the table reads reckoning.pirate.blockade as no-blockade
      When Marie loads 1 cargo
      Then Marie has 1 cargo aboard
      When Marie attacks Anne
      Then Marie is a Pirate

    Scenario: Fighting it is piracy, if read that way
      Given the table reads reckoning.pirate.blockade-battle as an-attack
      When Marie attacks Anne
      Then Marie is a Pirate

  @reckoning.base.stop-and-fight
  Rule: A ship that stops on a rival Pirate's space must fight that ship, and needs no pirate ability to do so.

    Scenario: The turn does not end without the battle
      When Marie sails to island 1
      And the turn ends
      Then the move is refused under reckoning.base.stop-and-fight

    Scenario: Nor is a card taken first
      When Marie sails to island 1
      And Marie attacks a Merchant
      Then the move is refused under reckoning.base.stop-and-fight

    Scenario: One battle is enough, even if it is lost
      When Marie sails to island 1
      And Marie attacks Anne
      And the tower shows 0 crowns to 1
      And the turn ends
      Then Marie is in Merchant Mode

    Scenario: A ship that only passes through
      When Marie sails to island 1
      And Marie sails to island 2
      And the turn ends
      Then Marie has 0 damage

    Scenario: On the open sea
      Given Anne is on the open sea
      When Marie sails to the open sea
      And Marie attacks Anne
      Then Marie is in Merchant Mode

    Scenario: A ship that lay on the open sea already is forced to nothing
      Given Anne is on the open sea
      And Marie is on the open sea
      When Marie attacks Anne
      Then Marie is a Pirate
