Feature: Raid a Port: the defenders' weapons

  Background:
    Given a game of Merchants & Marauders with Raid a Port and Location Raids 2.0
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Marie is a French captain in a sloop
    And Marie is in port at Havana

  @merchants.port-raid.defender-weapons
  Rule: A defender may discard shot of any kind onto a card with a hit icon, to change that card's hit.

    Scenario: The weapon is spent, and its card hits once
      Given Marie is armed with chain shot
      When Anne raids the port
      And Marie defends the port
      And Marie places chain shot on a hit card
      And the cards show 0 escapes
      Then Marie is not armed with chain shot
      When the chain shot card hits Anne
      And the chain shot card hits Anne
      Then the move is refused under merchants.port-raid.defender-weapons

    Scenario: Grappling hooks are not shot
      Given Marie is armed with grappling hooks
      When Anne raids the port
      And Marie defends the port
      And Marie places grappling hooks on a hit card
      Then the move is refused under merchants.port-raid.defender-weapons

    Scenario: Only a defender
      Given Marie is armed with chain shot
      When Anne raids the port
      And Marie places chain shot on a hit card
      Then the move is refused under merchants.port-raid.defender-weapons

    Scenario: Only a weapon that is aboard
      When Anne raids the port
      And Marie defends the port
      And Marie places chain shot on a hit card
      Then the move is refused under merchants.port-raid.defender-weapons

  @merchants.port-raid.weapons-need-variant
  Rule: Defenders place weapons only in a game with Location Raids 2.0.

    Scenario: Without that option
      Given a game of Merchants & Marauders with Raid a Port
      And Anne is an English captain in a frigate
      And Anne hails from Nassau
      And Anne is at sea off Havana
      And Marie is a French captain in a sloop
      And Marie is in port at Havana
      And Marie is armed with chain shot
      When Anne raids the port
      And Marie defends the port
      And Marie places chain shot on a hit card
      Then the move is refused under merchants.port-raid.weapons-need-variant

  @merchants.port-raid.grape-shot
  Rule: A card under grapeshot hits the crew.

    Scenario: One crew
      Given Marie is armed with grapeshot
      When Anne raids the port
      And Marie defends the port
      And Marie places grapeshot on a hit card
      And the cards show 0 escapes
      And the grapeshot card hits Anne
      Then Anne has 1 damage to crew

    Scenario: Doubled like any hit
      Given Marie is armed with grapeshot
      When Anne raids the port
      And Marie defends the port
      And Marie places grapeshot on a hit card
      And the cards show 1 escape
      And the grapeshot card hits Anne
      Then Anne has 2 damage to crew

  @merchants.port-raid.chain-shot
  Rule: A card under chain shot hits the masts.

    Scenario: One mast
      Given Marie is armed with chain shot
      When Anne raids the port
      And Marie defends the port
      And Marie places chain shot on a hit card
      And the cards show 0 escapes
      And the chain shot card hits Anne
      Then Anne has 1 damage to masts

  @merchants.port-raid.explosive-shot
  Rule: A card under explosive shot hits the cannons.

    Scenario: One cannon
      Given Marie is armed with explosive shot
      When Anne raids the port
      And Marie defends the port
      And Marie places explosive shot on a hit card
      And the cards show 0 escapes
      And the explosive shot card hits Anne
      Then Anne has 1 damage to cannons

  @merchants.port-raid.double-shot
  Rule: A card under double shot deals [2] hits to the track printed on it.

    Scenario: Two to the cargo
      Given Marie is armed with double shot
      When Anne raids the port
      And Marie defends the port
      And Marie places double shot on a hit card
      And the cards show 0 escapes
      And the double shot card hits Anne in the cargo
      Then Anne has 2 damage to cargo

    Scenario: The track must be named
      Given Marie is armed with double shot
      When Anne raids the port
      And Marie defends the port
      And Marie places double shot on a hit card
      And the cards show 0 escapes
      And the double shot card hits Anne
      Then the move is refused under merchants.port-raid.double-shot

  @merchants.port-raid.double-shot-doubled
  Rule: When hits are doubled, a card under double shot deals [4].

    Scenario: Three masts, and one over to the hull
      Given Marie is armed with double shot
      When Anne raids the port
      And Marie defends the port
      And Marie places double shot on a hit card
      And the cards show 1 escape
      And the double shot card hits Anne in the masts
      Then Anne has 3 damage to masts
      And Anne has 1 damage to hull

  @merchants.port-raid.heated-shot
  Rule: A card under heated shot deals [2] hits, each placed by a location die.

    Background:
      Given Marie is armed with heated shot
      When Anne raids the port
      And Marie defends the port
      And Marie places heated shot on a hit card
      And the cards show 0 escapes
      And the heated shot card hits Anne

    Scenario: Two dice and no third
      When the heated shot hits Anne in the masts
      And the heated shot hits Anne in the crew
      Then Anne has 1 damage to masts
      And Anne has 1 damage to crew
      When the heated shot hits Anne in the crew
      Then the move is refused under merchants.port-raid.heated-shot

    Scenario: No retreat before the dice
      When Anne retreats from the raid
      Then the move is refused under merchants.port-raid.heated-shot

    Scenario: With the dice
      When Anne rolls for the heated shot
      And Anne rolls 2, 3
      Then Anne has 1 damage to masts
      And Anne has 1 damage to crew
      And Anne has 0 heated shot hits to take

  @merchants.port-raid.heated-shot-doubled
  Rule: When hits are doubled, a card under heated shot deals [4].

    Scenario: Four dice
      Given Marie is armed with heated shot
      When Anne raids the port
      And Marie defends the port
      And Marie places heated shot on a hit card
      And the cards show 1 escape
      And the heated shot card hits Anne
      Then Anne has 4 heated shot hits to take

  @merchants.port-raid.heated-shot-skulls
  Rule: When a heated shot's die shows a skull, the raider picks the track.

    Background:
      Given Marie is armed with heated shot
      When Anne raids the port
      And Marie defends the port
      And Marie places heated shot on a hit card
      And the cards show 0 escapes
      And the heated shot card hits Anne

    Scenario: A skull may go to the hull
      When Anne takes a heated shot skull in the hull
      Then Anne has 1 damage to hull

    Scenario: No other face does
      When the heated shot hits Anne in the hull
      Then the move is refused under merchants.port-raid.heated-shot-skulls

    Scenario: A skull that is rolled waits to be placed
      When Anne rolls for the heated shot
      And Anne rolls 4, skull
      And Anne rolls for the heated shot
      Then the move is refused under merchants.port-raid.heated-shot
      When Anne takes a heated shot skull in the cargo
      Then Anne has 1 damage to cannons
      And Anne has 1 damage to cargo

  @merchants.port-raid.smoke-shot
  Rule: A card under smoke shot does no damage. It costs the raider [1] Leadership die in the opening round of crew combat.

    Scenario: The smoke clears with the first fight
      Given Marie is armed with smoke shot
      When Anne raids the port
      And Marie defends the port
      And Marie places smoke shot on a hit card
      And the cards show 0 escapes
      And the smoke shot card hits Anne
      Then Anne loses 1 Leadership die to smoke
      And Anne has 0 damage to crew
      When Anne kills Marie in the raid
      Then Anne loses 0 Leadership dice to smoke

  @merchants.port-raid.smoke-shot-doubled
  Rule: When hits are doubled, smoke shot costs [2] Leadership dice.

    Scenario: Thick smoke
      Given Marie is armed with smoke shot
      When Anne raids the port
      And Marie defends the port
      And Marie places smoke shot on a hit card
      And the cards show 1 escape
      And the smoke shot card hits Anne
      Then Anne loses 2 Leadership dice to smoke
