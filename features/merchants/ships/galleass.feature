Feature: The galleass in a raid

  The values on the galleass card are made up for these scenarios.

  Background:
    Given a game of Merchants & Marauders with New Ships and the slavery expansion
    And Anne is an English captain in a galleass
    And the galleass card shows toughness 3
    And the galleass card shows cargo 3
    And the galleass card shows cannons 2
    And the galleass card shows maneuverability 2
    And Anne is at sea off Nassau
    And Anne has Seamanship 2
    And Anne has a merchant in sight

  @merchants.ships.galleass-dismasted @unconfirmed
  Rule: A galleass fails a raid when its masts are destroyed, though its ability lets it lose another track and go on.

    Background:
      When Anne raids a Dutch merchant
      And Anne rolls 0 skulls
      And the cards show 0 escapes

    Scenario: The masts go
      When the cards deal Anne 3 hits to masts
      And Anne loots 6 gold
      Then the move is refused under merchants.base.raid-result
      And the ruling cites merchants.ships.galleass-dismasted

    Scenario: The cannons go
      When the cards deal Anne 2 hits to cannons
      And Anne loots 6 gold
      Then Anne has 16 gold

  @merchants.ships.galleass-raid-ban
  Rule: A galleass with any track at zero cannot start a raid.

    Scenario: No cannons left
      Given Anne has 2 damage to cannons
      When Anne raids a Dutch merchant
      Then the move is refused under merchants.ships.galleass-raid-ban

    Scenario: One cannon left
      Given Anne has 1 damage to cannons
      When Anne raids a Dutch merchant
      And Anne rolls 0 skulls
      Then Anne is raiding

  @merchants.ships.galleass-slaves
  Rule: With the slavery expansion, neither limit binds a galleass that carries [2] or more Slaves cards.

    Background:
      Given Anne has 3 damage to masts

    Scenario: Two cards
      When Anne gains 2 Slaves cards
      And Anne raids a Dutch merchant
      And Anne rolls 0 skulls
      And the cards show 0 escapes
      And Anne loots 6 gold
      Then Anne has 16 gold

    Scenario: One card
      Given Anne holds 1 Slaves card
      When Anne raids a Dutch merchant
      Then the move is refused under merchants.ships.galleass-raid-ban

    Scenario: Two cards, of which one is shot away
      Given Anne holds 2 Slaves cards
      And Anne has 2 damage to cargo
      When Anne raids a Dutch merchant
      Then the move is refused under merchants.ships.galleass-raid-ban
