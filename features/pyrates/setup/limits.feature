Feature: The limit on numbers

  @pyrates.setup.number-limit
  Rule: A move is refused if it would take a number past what the table can record. This is no rule of the game.

    Background:
      Given a game of The Deep Blue Sea
      And Anne commands a crew of 20
      And Anne has 9995 dog points

    Scenario: Up to the limit
      When Anne gains 4 dog points
      Then Anne has 9999 dog points

    Scenario: Past it
      When Anne gains 5 dog points
      Then the move is refused under pyrates.setup.number-limit
