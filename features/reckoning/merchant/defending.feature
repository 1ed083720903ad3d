Feature: Defending in Merchant Mode

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Marie is at island 1
    And Marie has 1 permanent cube on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie
    And Anne is a Pirate
    And Anne has 1 influence

  @reckoning.merchant.buildings-defend-ship
  Rule: When a ship is attacked at an island that its owner controls, each building there adds [1] cube to its defense.

    Background:
      Given island 1 has a fort
      And island 1 has an outpost

    Scenario: Two buildings
      Then the buildings add 2 cubes for Marie
      When Anne attacks Marie
      Then the defense has 3 cubes

    Scenario: They do not help a visitor
      When Marie attacks Anne
      Then the defense has 1 cube
      And the attack has 1 cube

  @reckoning.merchant.ship-defends-fort
  Rule: The owner of a fort or garrison under attack may add the cubes of the ship's cannons and played crew cards.

    Background:
      Given island 1 has a garrison

    Scenario: Two, one and three
      When Marie plays a crew card with 3 cannons
      And Anne attacks the garrison
      And Marie defends the garrison
      Then the defense has 6 cubes
      When Marie defends the garrison
      Then the move is refused under reckoning.merchant.ship-defends-fort

    Scenario: A cube for the card, if read that way
      Given the table reads reckoning.merchant.fort-cubes as cube-per-card
      When Marie plays a crew card with 3 cannons
      And Anne attacks the garrison
      And Marie defends the garrison
      Then the defense has 4 cubes

    Scenario: From another island
      Given Marie is at island 2
      When Anne attacks the garrison
      And Marie defends the garrison
      Then the move is refused under reckoning.merchant.ship-defends-fort

    Scenario: From anywhere, if read that way
      Given the table reads reckoning.merchant.defend-from-afar as from-anywhere
      And Marie is at island 2
      When Anne attacks the garrison
      And Marie defends the garrison
      Then the defense has 3 cubes

    Scenario: A card that is played once the ship has joined in
      When Anne attacks the garrison
      And Marie defends the garrison
      And Marie plays a crew card with 3 cannons
      Then the defense has 6 cubes

  @reckoning.merchant.ship-takes-damage
  Rule: A ship that helps its fort or garrison takes the damage.

    Background:
      Given island 1 has a fort
      When Anne attacks the fort

    Scenario: She joins in
      When Marie defends the fort
      And the tower shows 1 crown to 2 and the attacker deals 2 damage and takes 0
      Then Marie has 2 damage
      And island 1 has a fort

    Scenario: She stays out of it
      When the tower shows 1 crown to 2 and the attacker deals 2 damage and takes 0
      Then Marie has 0 damage

  @reckoning.merchant.defend-port
  Rule: The owner of a Port may defend it against a Raid. The Pirate must then attack that ship first.

    Background:
      When Anne raids the port with 1 influence

    Scenario: The cubes wait for the battle
      When Marie defends the port
      Then the attack has 1 cube
      And the defense has 1 cube
      And island 1 has 2 cubes on its track
      When the tower shows 1 crown to 0
      Then island 1 has 1 cube on its track

    Scenario: She stands aside
      When play on
      Then island 1 has 1 cube on its track
      And Marie has 0 damage

    Scenario: She says that she stands aside
      When Marie does not defend
      Then island 1 has 1 cube on its track

    Scenario: A raid has ended her control
      When play on
      And Anne plunders 1 coin
      Given Marie has 0 cubes on island 1
      And Anne has 1 influence
      When Anne raids the port
      And Marie defends the port
      Then the move is refused under reckoning.merchant.defend-port

    Scenario: Her permanent cube is enough, if read that way
      Given the table reads reckoning.merchant.whose-port as any-founder
      When play on
      And Anne plunders 1 coin
      Given Marie has 0 cubes on island 1
      And Anne has 1 influence
      When Anne raids the port
      And Marie defends the port
      Then the defense has 1 cube

    Scenario: Nothing else is done meanwhile
      When Anne sails to the harbor
      Then the move is refused under reckoning.base.one-thing-at-a-time

  @reckoning.merchant.raid-cancelled
  Rule: If the defender wins that battle, the Raid is cancelled.

    Background:
      When Anne raids the port with 1 influence
      And Marie defends the port

    Scenario: Beaten off
      When the tower shows 0 crowns to 1
      Then island 1 has 2 cubes on its track
      And Anne has 0 loot to choose

    Scenario: The Pirate wins, but sinks
      When the tower shows 1 crown to 0 and the attacker deals 0 damage and takes 5
      Then island 1 has 2 cubes on its track

    Scenario: A level count
      When the tower shows 1 crown to 1
      Then island 1 has 1 cube on its track

    Scenario: A level count is enough, if read that way
      Given the table reads reckoning.merchant.whose-win as pirate-fails-to-win
      When the tower shows 1 crown to 1
      Then island 1 has 2 cubes on its track
