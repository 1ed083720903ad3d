Feature: The end of the game

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    And Anne claims a third achievement

  @reckoning.base.end
  Rule: The end of the game is triggered once a player has [4] achievements.

    Scenario: Three are not enough
      When the game ends
      Then the move is refused under reckoning.base.end

    Scenario: The last turns are played, and then nothing more
      When Anne claims an achievement
      Then the end is triggered
      When Marie sails to island 1
      And the game ends
      And Marie sails to island 2
      Then the move is refused under reckoning.base.end

  @reckoning.base.richest-wins
  Rule: The player with the most coin value at the end wins.

    Background:
      When Anne claims a fourth achievement

    Scenario: Not the one who ended it
      When the game ends
      And Anne finishes with 70 coins
      And Marie finishes with 71 coins
      Then Marie has won

    Scenario: Only the winner's score is given
      When the game ends
      And Anne wins with 70 coins
      Then Anne has won

    Scenario: A rival has more
      When the game ends
      And Marie finishes with 71 coins
      And Anne wins with 70 coins
      Then the move is refused under reckoning.base.richest-wins

    Scenario: Too soon
      When Anne finishes with 70 coins
      Then the move is refused under reckoning.base.richest-wins
