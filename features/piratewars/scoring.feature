Feature: Pirate Wars: scoring

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper

  @piratewars.scoring.rum-barrel
  Rule: A barrel of rum is worth [1] point.

    Scenario: One barrel
      When Anne finds a barrel at the deck
      And the round is scored
      Then Anne has scored 1 points

  @piratewars.scoring.treasure-chest
  Rule: A treasure chest is worth [1] point.

    Scenario: One chest
      When Anne finds a chest at the shore
      And the round is scored
      Then Anne has scored 1 points

    Scenario: It scores for whoever holds it last
      When Marie finds a chest at the deck
      And Anne captures the ship of Marie
      And the round is scored
      Then Marie has scored 0 points
      And Anne has scored 3 points

    Scenario: Read as scoring when it is taken
      Given the table reads piratewars.scoring.when-it-counts as on-capture
      When Marie finds a chest at the deck
      And Anne captures the ship of Marie
      And the round is scored
      Then Marie has scored 1 point

    Scenario: It stays aboard a prize, and sinks with her
      When Marie finds a chest at the deck
      And Anne captures the ship of Marie
      Then Anne has 0 chests at the deck
      When the ship of Marie goes down
      Then Anne stands at 0 points

    Scenario: Won on an island, and then lost
      When Marie finds a chest at the shore
      And Anne wins a chest from Marie at the shore
      Then Anne stands at 1 point
      When Anne loses a chest at the shore
      Then Anne stands at 0 points

  @piratewars.scoring.sink-large
  Rule: Sinking a large ship is worth [2] points.

    Scenario: The Schooner
      When Marie sinks the ship of Anne
      And the round is scored
      Then Marie has scored 2 points

    Scenario: A prize that is scuttled scores only as a sinking
      When Marie captures the ship of Anne
      And Marie sinks the ship of Anne
      Then Marie stands at 2 points

  @piratewars.scoring.sink-small
  Rule: Sinking a small ship is worth [1] point.

    Scenario: The Clipper
      When Anne sinks the ship of Marie
      And the round is scored
      Then Anne has scored 1 points

    Scenario: A further ship scores for its player
      When Anne adds the Renegade Runner
      And Anne II sinks the ship of Marie
      Then Anne stands at 1 point
      And Anne II stands at 0 points
      When Anne sinks the ship of Anne II
      Then the move is refused

    Scenario: Her own ship, once it is the enemy's
      When Anne captures the ship of Marie
      And Marie sinks the ship of Marie
      Then Marie stands at 1 point
      And Anne stands at 0 points

  @piratewars.scoring.capture-large
  Rule: Capturing a large ship is worth [4] points.

    Scenario: The Schooner, taken
      When Marie captures the ship of Anne
      And the round is scored
      Then Marie has scored 4 points

    Scenario: And won back
      When Marie captures the ship of Anne
      And Anne captures the ship of Anne
      Then Marie stands at 0 points
      And Anne stands at 0 points

  @piratewars.scoring.capture-small
  Rule: Capturing a small ship is worth [2] points.

    Scenario: The Clipper, taken
      When Anne captures the ship of Marie
      And the round is scored
      Then Anne has scored 2 points

  @piratewars.scoring.fortress
  Rule: Capturing a fortress is worth [4] points.

    Scenario: An empty fortress
      When Marie places a large fortress
      And Anne captures base 1 of Marie
      And the round is scored
      Then Anne has scored 4 points

    Scenario: A plain base and a captain are not priced
      When Marie places a small base
      And Anne captures base 1 of Marie
      And Anne takes a ship's officer hostage
      Then Anne stands at 0 points

    Scenario: Read as priced by the referee
      Given the table reads piratewars.scoring.unpriced-captures as referee-prices
      And a plain base is worth 2 points
      And a ship's officer is worth 1 point
      When Marie places a small base
      And Anne captures base 1 of Marie
      And Anne takes a ship's officer hostage
      Then Anne stands at 3 points

    Scenario: It is the captor's, with its guns and treasure, until it is won back
      When Marie places a large fortress
      And Anne places a small base
      Given Marie has 2 cannon at base 1
      And Marie has 1 chest at base 1
      When Anne captures base 1 of Marie
      Then Anne has a large base as base 2
      And Anne has 1 chest at base 2
      And Anne stands at 5 points
      When Marie moves 1 figure to base 1
      Then the move is refused
      When Anne moves 1 figure to base 2
      And the next turn begins
      And the task phase begins
      And Anne fires a cannon from base 2
      And Marie captures base 1 of Marie
      Then the move is refused
      When Anne loses 1 figure at base 2
      And Marie captures base 2 of Anne
      Then Marie has 1 cannon to reload at base 1
      And Marie stands at 1 point
      And Anne stands at 0 points
      And Anne has nothing as base 2

  @piratewars.scoring.governor
  Rule: A provincial governor who is held hostage is worth [2] points.

    Scenario: Taken twice
      When Marie takes a governor hostage
      And Anne takes a governor hostage from Marie
      And the round is scored
      Then Anne has scored 2 points

  @piratewars.scoring.daughter-or-marquis
  Rule: A governor's daughter or a marquis who is held hostage is worth [1] point.

    Scenario: One of each
      When Anne takes a governor's daughter hostage
      And Anne takes a marquis hostage
      And the round is scored
      Then Anne has scored 2 points
