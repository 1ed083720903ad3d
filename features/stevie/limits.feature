Feature: The limit on numbers

  @stevie.base.number-limit
  Rule: A move is refused if it would take a number past what the table can record. This is no rule of the game.

    Background:
      Given a game of Evil Stevie's Pirate Game
      When Anne joins the campaign
      Given Anne is in port
      And Anne has 9995 gold

    Scenario: Up to the limit
      When Anne gains 4 gold
      Then Anne has 9999 gold

    Scenario: Past it
      When Anne gains 5 gold
      Then the move is refused under stevie.base.number-limit

    Scenario: Six prizes, and no seventh
      Given Anne sails a Class 1 ship
      And prize 1 of Anne is of Class 1
      And prize 2 of Anne is of Class 1
      And prize 3 of Anne is of Class 1
      And prize 4 of Anne is of Class 1
      And prize 5 of Anne is of Class 1
      When Anne buys 1 cutter for 1 gold
      Then Anne has 6 prizes in tow
      When Anne buys 1 cutter for 1 gold
      Then the move is refused under stevie.base.number-limit
