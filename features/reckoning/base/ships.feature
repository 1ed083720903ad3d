Feature: Ships and turns

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game

  @reckoning.base.start @unconfirmed
  Rule: A player starts in the harbor, in Merchant Mode, with [cannons: 1] cannon and [sails: 2] sails.
    The chest holds [coins: 15] coins. These numbers were seen only for a prototype.

    Scenario: A new player
      Then Anne is in the harbor
      And Anne is in Merchant Mode
      And Anne has 1 cannon
      And Anne has 2 sails
      And Anne has 15 coins in the harbor

    Scenario: Only once
      When Anne joins the game
      Then the move is refused under reckoning.base.start

  @reckoning.base.one-thing-at-a-time
  Rule: A battle, a raid and the choice of its loot are each settled before anything else is done.

    Background:
      When Anne sails to the open sea
      And Anne attacks a Merchant

    Scenario: No sailing away from the tower
      When Anne sails to island 2
      Then the move is refused under reckoning.base.one-thing-at-a-time

    Scenario: Afterwards
      When the tower shows 1 crown to 0
      And Anne sails to island 2
      Then Anne is at island 2

  @reckoning.base.turn
  Rule: Influence, pirate abilities and played crew cards last for the turn.

    Scenario: They lapse together
      When Anne gains 2 influence
      And Anne gains 1 pirate ability
      And Anne plays a crew card with 2 cannons
      Then Anne has 2 influence
      And Anne has 1 pirate ability
      And Anne has 2 cannons on crew cards
      When the turn ends
      Then Anne has 0 influence
      And Anne has 0 pirate abilities
      And Anne has 0 cannons on crew cards

    Scenario: The next player's turn ends the last
      When Anne begins a turn
      And Anne gains 2 influence
      And Marie begins a turn
      Then Anne has 0 influence
      When Marie gains 1 influence
      And Marie ends the turn
      Then Marie has 0 influence

  @reckoning.base.crew-deck
  Rule: A crew has [12] cards, so no more than that are played in a turn.

    Scenario: The whole crew, and one more
      When Anne plays 10 crew cards
      And Anne plays 2 crew cards with 3 cannons
      Then Anne has played 12 crew cards
      And Anne has 3 cannons on crew cards
      When Anne plays a crew card with 1 cannon
      Then the move is refused under reckoning.base.crew-deck

  @reckoning.base.ability-used-once @unconfirmed
  Rule: Each pirate ability is used once in a turn.

    Background:
      When Anne sails to the open sea
      And Anne gains 1 pirate ability

    Scenario: Not for a second battle
      When Anne attacks a Merchant with 1 pirate ability
      And the tower shows 1 crown to 0
      And Anne attacks a Merchant with 1 pirate ability
      Then the move is refused under reckoning.base.ability-used-once

    Scenario: No more than she has
      When Anne attacks a Merchant with 2 pirate abilities
      Then the move is refused under reckoning.base.ability-used-once

  @reckoning.base.sail
  Rule: A ship sails between the harbor, the open sea and the islands. Its range is counted on the board.

    Scenario: Out and back
      When Anne gains 1 sail
      Then Anne has 3 sails
      When Anne sails to island 3
      Then Anne is at island 3
      When Anne sails to the harbor
      Then Anne is in the harbor

  @reckoning.base.sinking @unconfirmed
  Rule: A ship sinks at [5] damage. It returns to the harbor undamaged, with its cargo.

    Background:
      When Anne sails to the open sea
      And Anne gains 2 cargo
      And Anne takes 4 damage

    Scenario: Still afloat
      Then Anne is on the open sea
      And Anne has 4 damage

    Scenario: Patched up in time
      When Anne repairs 1 damage
      And Anne takes 1 damage
      Then Anne has 4 damage

    Scenario: The fifth
      When Anne takes 1 damage
      Then Anne is in the harbor
      And Anne has 0 damage
      And Anne has 2 cargo aboard

  @reckoning.base.sunk-coins @unconfirmed
  Rule: A sunken ship's coins are lost, and are made up to [5] from the chest. A player who sank it takes them.

    Background:
      Given Anne is on the open sea
      And Marie is on the open sea

    Scenario: Two aboard, and three from the chest
      Given Marie has 2 coins aboard
      When Anne attacks Marie
      And the tower shows 1 crown to 0 and the attacker deals 4 damage and takes 0
      Then Anne has 5 coins aboard
      And Marie has 0 coins aboard
      And Marie has 12 coins in the harbor

    Scenario: Seven aboard
      Given Anne has 7 coins aboard
      When Anne attacks Marie
      And the tower shows 0 crowns to 1 and the attacker deals 0 damage and takes 4
      Then Marie has 7 coins aboard
      And Anne has 15 coins in the harbor

    Scenario: The last damage is entered after the crowns
      When Anne attacks Marie
      And the tower shows 1 crown to 0
      And Marie takes 4 damage
      Then Anne has 5 coins aboard
      And Marie has 10 coins in the harbor

    Scenario: Both sink
      When Anne attacks Marie
      And the tower shows 1 crown to 0 and the attacker deals 5 damage and takes 5
      Then Anne has 0 coins aboard
      And Marie has 0 coins aboard
      And Anne has 10 coins in the harbor

  @reckoning.base.trade
  Rule: An advancement, a Merchant's or any other, is bought with cargo from the ship, away from the harbor.

    Background:
      When Anne sails to the open sea
      And Anne gains 4 cargo
      And Anne loses 1 cargo

    Scenario: Three cargo
      When Anne buys a Merchant advancement for 3 cargo
      Then Anne has 0 cargo aboard

    Scenario: One short
      When Anne buys a Merchant advancement for 4 cargo
      Then the move is refused under reckoning.base.trade

    Scenario: Back in the harbor
      When Anne sails to the harbor
      And Anne buys a Merchant advancement for 3 cargo
      Then the move is refused under reckoning.base.trade

  @reckoning.base.cards-a-turn
  Rule: A player takes at most [2] cards in a turn, by buying advancements or by attacking Merchants.

    Background:
      When Anne sails to the open sea
      And Anne gains 3 cargo
      And Anne buys an ordinary advancement for 1 cargo
      And Anne attacks a Merchant
      And the tower shows 0 crowns to 1

    Scenario: A third card
      When Anne attacks a Merchant
      Then the move is refused under reckoning.base.cards-a-turn

    Scenario: In the next turn
      When the turn ends
      And Anne attacks a Merchant
      Then Anne has taken 1 card
