Feature: Evil Stevie's Pirate Game: leaving and coming back

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne starts with the brig
    And Marie starts with the cutter
    And Grace starts with the cutter
    And Anne puts to sea
    And Marie puts to sea
    And Grace puts to sea
    And Piet starts with the cutter
    And Jack starts with the cutter
    And the captains sit down at a table

  @stevie.base.absence
  Rule: A player may leave for a while. He gives up his seat, and his captain is out of play until he comes back.

    Scenario: One who goes home has none of the Council's cut
      Given Marie is in port
      And Marie has 160 gold
      When Marie spends 160 gold with the Sutler
      And Anne leaves the game
      And the bell rings
      Then Anne has 0 gold
      And Marie has 10 gold
      And Jack has 10 gold

    Scenario: His ship is not the biggest in play
      Given Marie has Reputation 1
      When Anne leaves the game
      And Marie claims the crown
      Then Marie is King of the Pirates

    Scenario: He comes back to his ship, and to the foot of the table
      When Anne leaves the game
      And Anne sails on
      Then the move is refused
      When Anne comes back
      Then Anne is at sea
      And Anne sails a Class 2 ship
      And Anne has seat 5

    Scenario: Read as keeping his seat for him
      Given the table reads stevie.council.returning-seat as old-seat
      When Anne leaves the game
      And Anne comes back
      Then Anne has seat 1
      And Marie has seat 2

    Scenario: A dead captain's seat goes to the next as well
      When Anne is to be hanged by the law
      Then Jack is on the Council
