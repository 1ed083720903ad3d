Feature: Pirate Wars: the tournament

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And a round of the tournament begins
    And Anne places the Renegade Runner
    And Marie places the Caribbean Clipper

  @piratewars.tournament.top-four
  Rule: The best [4] players of each round go on to the final.

    Scenario: The fifth is out
      When Piet joins the game
      And Diego joins the game
      And Grace joins the game
      And Piet places the Renegade Runner
      And Diego places the Renegade Runner
      And Grace places the Renegade Runner
      Given Anne has 4 chests at the deck
      And Marie has 3 chests at the deck
      And Piet has 2 chests at the deck
      And Diego has 1 chest at the deck
      When the round is scored
      Then Diego is in the final
      And Grace is not in the final
      When the final begins
      And Grace places the Renegade Runner
      Then the move is refused under piratewars.tournament.top-four

  @piratewars.tournament.round-winners
  Rule: Each round has its own winner, and so has the final.

    Scenario: One wins the round, and the other the final
      When Anne finds a chest at the deck
      And the round is scored
      Then Anne has won 1 round
      And Marie has won 0 rounds
      When the final begins
      And Anne places the Renegade Runner
      And Marie places the Caribbean Clipper
      And Marie sinks the ship of Anne
      And the round is scored
      Then Marie is champion
      And Anne is not champion

  @piratewars.tournament.one-boat
  Rule: In a tournament each player has one ship.

    Scenario: A second
      When Anne places the Black Seas Barracuda
      Then the move is refused under piratewars.tournament.one-boat

    Scenario: Nor under another name
      When Anne adds the Black Seas Barracuda
      Then the move is refused under piratewars.tournament.one-boat

  @piratewars.tournament.base-limit
  Rule: In a tournament a player has either [large: 1] large base or up to [3] small ones.

    Scenario: A fourth small one
      When Anne places a small base
      And Anne places a small base
      And Anne places a small fortress
      And Anne places a small base
      Then the move is refused under piratewars.tournament.base-limit

    Scenario: Nothing beside a large one
      When Anne places a large fortress
      And Anne places a large base
      Then the move is refused under piratewars.tournament.base-limit
      When Anne places a small base
      Then the move is refused under piratewars.tournament.base-limit

  @piratewars.tournament.base-sizes
  Rule: A base is large if it is like Eldorado Fortress or Rock Island Refuge, and small if it is like Sabre Island or
    Pirates Ambush.

    Scenario: One of each
      When Anne places Rock Island Refuge
      And Marie places Sabre Island
      Then Anne has a large base as base 1
      And Marie has a small base as base 1

  @piratewars.tournament.fresh-start
  Rule: Every player's ship, bases and crew start over in each round.

    Scenario: Nothing is carried over
      When Anne finds a chest at the deck
      And the round is scored
      And a round of the tournament begins
      Then Anne has no ship
      And Anne has 0 chests at the deck
      And Anne is in the final

  @piratewars.tournament.treasure-points
  Rule: Players are ranked by their treasure points, from treasure, captures, sinkings and hostages.

    Scenario: All four kinds
      When Anne finds a chest at the deck
      And Anne takes a governor hostage
      And Marie places a large fortress
      And Anne captures base 1 of Marie
      And Anne sinks the ship of Marie
      And the round is scored
      Then Anne has scored 8 points
