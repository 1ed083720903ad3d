Feature: The limit on numbers

  @reckoning.base.number-limit
  Rule: A move is refused if it would take a number past what the table can record. This is no rule of the game.

    Background:
      Given a game of Dead Reckoning
      When Anne joins the game
      Given Anne has 9995 influence

    Scenario: Up to the limit
      When Anne gains 4 influence
      Then Anne has 9999 influence

    Scenario: Past it
      When Anne gains 5 influence
      Then the move is refused under reckoning.base.number-limit
