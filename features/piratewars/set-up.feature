Feature: Pirate Wars: set-up and crews

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game

  @piratewars.base.pieces
  Rule: A task needs the pieces that it is done with, in the place where it is done.

    Scenario: No ship, no anchor
      When Anne drops anchor
      Then the move is refused under piratewars.base.pieces

    Scenario: No treasure is stowed in a wreck
      When Anne places the Renegade Runner
      And the ship of Anne goes down
      Then Anne has 11 figures at the water
      And Marie stands at 0 points
      Given Anne has 2 figures at the shore
      When Anne finds a chest at the shore
      And Anne carries a chest from the shore to the deck
      Then the move is refused under piratewars.base.pieces

  @piratewars.base.roll
  Rule: A roll succeeds if one die shows no more than its target number, with any modifiers. A [6] always fails.

    Scenario Outline: A morale check
      When Anne tests at the deck with target <target>
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | target | face | result    |
        | 3      | 3    | succeeded |
        | 3      | 4    | failed    |
        | 7      | 6    | failed    |

  @piratewars.base.runner
  Rule: The Renegade Runner is a small ship of [hull: 3] HF and [sails: 3] SF, with a crew of [crew: 11].

    Scenario: The sheet of the Renegade Runner
      When Anne places the Renegade Runner
      Then Anne has a small ship
      And Anne has 3 HF
      And Anne has 3 SF
      And Anne has 6 figures at the berths

  @piratewars.base.clipper
  Rule: The Caribbean Clipper is a small ship of [hull: 4] HF and [sails: 4] SF, with a crew of [crew: 22] and
    [cannon: 4] cannon.

    Scenario: The sheet of the Clipper
      When Anne places the Caribbean Clipper
      Then Anne has a small ship
      And Anne has 4 HF
      And Anne has 4 SF
      And Anne has 12 figures at the berths

  @piratewars.base.red-beard
  Rule: Red Beard's Runner is a large ship of [hull: 5] HF and [sails: 7] SF, with a crew of [crew: 27] and [cannon: 3]
    cannon.

    Scenario: The sheet of the Red Beard's Runner
      When Anne places the RBR
      Then Anne has a large ship
      And Anne has 5 HF
      And Anne has 7 SF
      And Anne has 15 figures at the berths

  @piratewars.base.barracuda
  Rule: The Black Seas Barracuda is a large ship of [hull: 6] HF and [sails: 7] SF, with a crew of [crew: 33].

    Scenario: The sheet of the Barracuda
      When Anne places the Black Seas Barracuda
      Then Anne has 6 HF
      And Anne has 7 SF
      And Anne has 24 figures at the berths

  @piratewars.base.schooner
  Rule: The Skull's Eye Schooner is a large ship of [hull: 6] HF and [sails: 8] SF, with a crew of [crew: 34] and
    [cannon: 4] cannon.

    Scenario: The sheet of the Schooner
      When Anne places the Skull's Eye Schooner
      Then Anne has 6 HF
      And Anne has 8 SF
      And Anne has 20 figures at the berths

  @piratewars.setup.in-the-open
  Rule: Pieces are placed where everyone can see them.

    Scenario: Behind a screen
      Given a screen hides the set-up
      When Anne places the Renegade Runner
      Then the move is refused under piratewars.setup.in-the-open

  @piratewars.setup.placement-order
  Rule: The order of placing is rolled for as initiative is.

    Scenario: The winner of the roll goes first
      When Marie wins the next place in the order
      And Anne wins the next place in the order
      And Anne places the Renegade Runner
      Then the move is refused under piratewars.setup.placement-order
      When Marie places the Caribbean Clipper
      And Anne places the Renegade Runner
      Then Anne has a small ship

  @piratewars.setup.one-piece-each
  Rule: Each player in turn places one ship, base or fortress.

    Scenario: Not two running, until the other is done
      When Anne wins the next place in the order
      And Marie wins the next place in the order
      And Anne places the Renegade Runner
      And Anne places a small base
      Then the move is refused under piratewars.setup.one-piece-each
      When Marie has nothing more to place
      And Anne places a small base
      Then Anne has a small base as base 1

  @piratewars.setup.ship-crews
  Rule: A ship is placed with the figures that its description lists.

    Scenario: Nine on the sheet
      When Anne places a small ship of 2 HF, 3 SF and 9 crew
      Then Anne has 5 figures at the deck
      And Anne has 4 figures at the berths

    Scenario: Each of a player's ships has its own, and figures pass between them
      When Anne places the Skull's Eye Schooner
      And Anne II joins the game
      And Anne II joins the fleet of Anne
      And Anne II places the Renegade Runner
      And Anne moves 5 figures to the deck of Anne II
      Then Anne II has 10 figures at the deck
      And Anne has 9 figures at the deck
      When Anne II deploys launch 2
      Then the move is refused under piratewars.launches.one-per-eight

  @piratewars.setup.base-crews
  Rule: At set-up a player mans his bases as he likes.

    Scenario: Eight of eleven
      When Anne places the Renegade Runner
      And Anne places a small fortress
      And Anne mans base 1 with 8 figures
      Then Anne has 8 figures at base 1
      And Anne has 3 figures at the deck

    Scenario: Read as extra figures, who bring no launch
      Given the table reads piratewars.setup.garrison-source as extra-figures
      When Anne places the Renegade Runner
      And Anne places a small fortress
      And Anne mans base 1 with 8 figures
      Then Anne has 8 figures at base 1
      And Anne has 5 figures at the deck
      And Anne has 6 figures at the berths
      When Anne deploys launch 2
      Then the move is refused under piratewars.launches.one-per-eight

  @piratewars.figures.on-deck
  Rule: As a rule a deck shows a figure for each SF and each cannon, and [2] officers. The rest of the crew are below.

    Scenario: The Schooner's 8 SF and 4 cannon
      When Anne places the Skull's Eye Schooner
      Then Anne has 14 figures at the deck

  @piratewars.figures.crew-of-thirty
  Rule: For example, a ship with a crew of thirty shows all the figures that the player has, and the rest are below.

    Scenario: Eighteen figures to hand
      When Anne places a large ship of 5 HF, 6 SF and 30 crew
      Then Anne has 8 figures at the deck
      When Anne shows 18 figures on deck
      Then Anne has 18 figures at the deck
      And Anne has 12 figures at the berths

  @piratewars.figures.replacements
  Rule: A figure who dies on deck is replaced from the crew below.

    Scenario: Until none are left below
      When Anne places the Renegade Runner
      And Anne loses 4 figures at the deck
      Then Anne has 5 figures at the deck
      When Anne loses 4 figures at the deck
      Then Anne has 3 figures at the deck
      And Anne has 0 figures at the berths

  @piratewars.figures.mark-casualties
  Rule: Each casualty is struck off the crew on the ship's sheet.

    Scenario: Two dead
      When Anne places the Renegade Runner
      And Anne loses 2 figures at the deck
      Then Anne has 2 crew struck off
