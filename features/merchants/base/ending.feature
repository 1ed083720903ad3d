Feature: The end of the game

  Background:
    Given a game of Merchants & Marauders
    When Anne starts in Nassau as an English captain in a sloop
    And Marie starts in Tortuga as a French captain in a flute
    And round 1 begins

  @merchants.base.glory-win
  Rule: A player with [10] glory may announce it, and the game ends once everyone has had that round's turn.

    Scenario: The round is played out
      When Anne gains 10 glory
      And Anne announces victory
      And Anne ends the turn
      Then the game is not over
      When Marie ends the turn
      Then the game is over
      And Anne has won
      And Marie has not won
      When round 2 begins
      Then the move is refused under merchants.base.glory-win

    Scenario: Nine is not enough
      When Anne gains 9 glory
      And Anne announces victory
      Then the move is refused under merchants.base.glory-win

    Scenario: Play goes on if the point is lost again
      When Anne gains 10 glory
      And Anne announces victory
      And Anne loses 1 glory
      And Anne ends the turn
      And Marie ends the turn
      Then the game is not over

  @merchants.base.glory-stash
  Rule: Every full [10] gold in the stash is a hidden glory point, up to [most: 5] of them.

    Scenario Outline: Stashed gold makes up the ten
      When Anne gains <glory> glory
      Given Anne has <gold> gold stashed
      When Anne announces victory
      Then the move is <verdict>

      Examples:
        | glory | gold | verdict |
        | 8     | 20   | allowed |
        | 8     | 19   | refused |
        | 5     | 50   | allowed |
        | 4     | 90   | refused |

    Scenario: A stash that nobody has given is asked for
      Given Piet is already playing
      And Piet has 7 glory
      When Piet announces victory
      And Piet has 30 gold stashed
      Then the move is allowed

  @merchants.base.glory-stash-cards @unconfirmed
  Rule: Points for stashed gold are not moved on the track, and bring no glory cards.

    Scenario: The track stays where it was
      Given Anne has 9 glory
      And Anne has 0 glory cards
      When Anne stashes 10 gold
      And Anne announces victory
      Then Anne has 9 glory
      And Anne has 0 glory cards
      And the ruling does not cite merchants.base.glory-cards

  @merchants.base.glory-tie
  Rule: Among players who all reach the target, the most points on the track wins, and then the larger stash.
    Players still level share the win.

    Scenario Outline: Both reach ten
      When Anne gains <hers> glory
      And Marie gains 10 glory
      Given Anne has <stash> gold stashed
      When Anne announces victory
      And Anne ends the turn
      And Marie ends the turn
      Then Anne <anne>
      And Marie <marie>

      Examples:
        | hers | stash | anne        | marie       |
        | 9    | 50    | has not won | has won     |
        | 10   | 1     | has won     | has not won |
        | 10   | 0     | has won     | has won     |

  @merchants.base.glory-deck-end @unconfirmed
  Rule: The game also ends when there is no event or no captain left to draw, and the most glory wins.

    Scenario: A counted deck runs out by itself
      Given the event deck has 1 card
      When Marie gains 1 glory
      And Anne ends the turn
      And Marie ends the turn
      Then the game is not over
      When round 2 begins
      And Anne ends the turn
      And Marie ends the turn
      Then Marie has won

    Scenario: Players who stop early are scored at once, as if the cards had run out
      Given Anne has 29 gold stashed
      And Marie has 0 gold stashed
      When Marie gains 1 glory
      And the players stop and score
      Then the game is over
      And Anne has won
      And Marie has not won

    Scenario Outline: The leader wins short of ten
      When Marie gains 2 glory
      And Anne gains 1 glory
      And the <deck> deck runs out
      And Anne ends the turn
      And Marie ends the turn
      Then Marie has won
      And Anne has not won

      Examples:
        | deck    |
        | event   |
        | captain |
