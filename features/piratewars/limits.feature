Feature: The limit on numbers

  @piratewars.base.number-limit
  Rule: A move is refused if it would take a number past what the table can record. This is no rule of the game.

    Background:
      Given a game of Pirate Wars
      When Anne joins the game
      And Anne places the Skull's Eye Schooner
      Given Anne has 5 figures at the deck
      And Anne has 9995 figures at the water

    Scenario: Up to the limit
      When 4 figures of Anne fall overboard from the deck
      Then Anne has 9999 figures at the water

    Scenario: Past it
      When 5 figures of Anne fall overboard from the deck
      Then the move is refused under piratewars.base.number-limit
