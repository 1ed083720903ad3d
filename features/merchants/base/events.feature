Feature: The event deck

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Anne is in port at Petite Goave
    And Marie is a French captain in a flute
    And Marie is in port at Petite Goave

  @merchants.base.event-counts
  Rule: The event deck has [main: 34] NPCs and storms, [war: 4] War and Peace, [clemency: 1] Clemency and [other: 11] others. [traitors: 2] traitor pirates may be added.

    Scenario: The whole deck
      When the event deck is built
      Then the event deck has 50 cards

    Scenario: Two traitors more
      When the event deck is built with the traitor pirates
      Then the event deck has 52 cards

    Scenario: The deck is not rebuilt during play
      When round 1 begins
      And the event deck is built
      Then the move is refused under merchants.base.event-counts

  @merchants.base.event-draw
  Rule: Each round begins with one card from the event deck, which does what it says once.

    Scenario: A card a round
      When the event deck is built
      And round 1 begins
      Then the event deck has 49 cards
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      Then the event deck has 48 cards

    Scenario: The last card's round is played
      Given the event deck has 1 card
      When round 1 begins
      And Anne leaves port
      And Anne ends the turn
      And Marie ends the turn
      Then the event deck has 0 cards

    Scenario: A deck that nobody has counted is left alone
      When round 1 begins
      Then the ruling does not cite merchants.base.event-draw

    Scenario: One event brings in one NPC
      When round 1 begins
      And Anne ends the turn
      And Marie ends the turn
      And the French navy appears in Tortuga
      And the French navy appears in Havana
      Then the move is refused under merchants.base.event-draw
      When the small pirate appears in Havana
      Then the move is refused under merchants.base.event-draw

    Scenario: The card under a defeated NPC's is no second event
      When round 1 begins
      Given Anne is attacking the small pirate
      When Anne sinks the small pirate
      And Anne ends the turn
      And Marie ends the turn
      And the French navy appears in Tortuga
      And the small pirate appears in Havana
      Then the small pirate is at sea off Havana

    Scenario: A war does not begin and end by one event
      When round 1 begins
      And war breaks out between France and Spain
      And the war ends
      Then the move is refused under merchants.base.event-draw
      Given it is round 2
      When the war ends
      Then there is no war
      When war breaks out between England and Spain
      Then the move is refused under merchants.base.event-draw

    Scenario: One uprising to an event
      When round 1 begins
      And the uprising breaks out
      And the uprising breaks out
      Then the move is refused under merchants.base.event-draw
