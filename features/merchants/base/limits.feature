Feature: The limit on numbers

  @merchants.base.number-limit
  Rule: A move is refused if it would take a number past what the table can record. This is no rule of the game.

    Background:
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Anne has 9995 gold

    Scenario: Up to the limit
      When Anne gains 4 gold
      Then Anne has 9999 gold

    Scenario: Past it
      When Anne gains 5 gold
      Then the move is refused under merchants.base.number-limit
