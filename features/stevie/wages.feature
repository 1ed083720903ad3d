Feature: Evil Stevie's Pirate Game: wages

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen
    And Anne has 500 gold

  @stevie.wages.no-prizes
  Rule: After a voyage with no ship captured or looted, each of the crew is owed [3] gold.

    Scenario: Ten men and a gunner
      Given special 1 of Anne is a Polish Gunner
      When Anne puts in at a friendly port
      Then Anne owes 33 gold in wages
      When Anne pays the crew
      Then Anne has 467 gold

  @stevie.wages.one-prize
  Rule: After a voyage with one ship captured or looted, each of the crew is owed [6] gold.

    Scenario: One prize
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne loots the ship, with room for 0 chests
      And Anne puts in at a friendly port
      Then Anne owes 60 gold in wages

    Scenario: Another player's ship is a prize too
      When Anne attacks Marie
      And Anne wins the battle
      And Anne plunders Marie
      And Anne plunders Marie
      Then the move is refused
      When Anne puts in at a friendly port
      Then Anne owes 60 gold in wages
      And Anne has Reputation 0

  @stevie.wages.two-prizes
  Rule: After a voyage with two or more ships captured or looted, each of the crew is owed [10] gold.

    Scenario: Two prizes
      Given Anne has taken 2 prizes
      When Anne puts in at a friendly port
      Then Anne owes 100 gold in wages

    Scenario: Five pay no more
      Given Anne has taken 5 prizes
      When Anne puts in at a friendly port
      Then Anne owes 100 gold in wages

  @stevie.wages.ship-sunk
  Rule: A captain whose ship was sunk, and who reaches port without her, owes each of the crew [3] gold.

    Scenario: Sunk after two prizes
      Given Anne has taken 2 prizes
      When Anne is sunk
      And Anne puts in at a friendly port
      Then Anne owes 30 gold in wages

    Scenario: Sunk, and home in a prize
      When Anne is sunk
      And Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under the captain
      And Anne puts in at a friendly port
      Then Anne owes 30 gold in wages

    Scenario: Read as paying for the prizes
      Given the table reads stevie.wages.sunk-with-prizes as prizes-count
      And Anne has taken 2 prizes
      When Anne is sunk
      And Anne puts in at a friendly port
      Then Anne owes 100 gold in wages

    Scenario: Read as paying if a prize is sailed home
      Given the table reads stevie.wages.sunk-with-prizes as three-unless-prize-kept
      When Anne is sunk
      And Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under the captain
      And Anne puts in at a friendly port
      Then Anne owes 60 gold in wages

    Scenario: The same reading, with a prize that was taken before the sinking
      Given the table reads stevie.wages.sunk-with-prizes as three-unless-prize-kept
      When Anne sights a Class 3 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      And Anne is sunk
      And Anne moves into the prize
      And Anne puts in at a friendly port
      Then Anne sails a Class 3 ship
      And Anne owes 60 gold in wages

  @stevie.wages.pay-before-firing
  Rule: Men may be dismissed once they are paid, and no sooner.

    Scenario: Pay first
      When Anne puts in at a friendly port
      And Anne fires 2 seamen
      Then the move is refused under stevie.wages.pay-before-firing
      When Anne pays the crew
      And Anne fires 2 seamen
      Then Anne has 8 seamen

    Scenario: A special is no different
      Given special 1 of Anne is a Polish Gunner
      When Anne puts in at a friendly port
      And Anne fires special 1
      Then the move is refused under stevie.wages.pay-before-firing
      When Anne pays the crew
      And Anne fires special 1
      Then Anne does not have special 1 aboard
      And Anne has 10 seamen

  @stevie.wages.unpaid-men-leave
  Rule: Pirates who are not paid leave.

    Scenario: Sailing without paying
      When Anne puts in at a friendly port
      And Anne puts to sea
      Then Anne has 0 seamen

    Scenario: Gold for six of eleven
      Given Anne has 20 gold
      And special 1 of Anne is a Polish Gunner
      When Anne puts in at a friendly port
      And Anne pays only 6 of the crew
      And Anne puts to sea
      Then Anne has 2 gold
      And Anne has special 1 aboard
      And Anne has 5 seamen

    Scenario: Gold for one of two specials
      Given special 1 of Anne is a Polish Gunner
      And special 3 of Anne is an Old Salt
      When Anne puts in at a friendly port
      And Anne pays only 1 of the crew
      Then Anne has special 1 aboard
      And Anne does not have special 3 aboard
      And Anne has 0 seamen

    Scenario: Two quit, and are not paid
      Given special 1 of Anne is a Polish Gunner
      When Anne puts in at a friendly port
      And 2 seamen of Anne quit
      And special 1 of Anne quits
      Then Anne owes 24 gold in wages

  @stevie.wages.leaver-keeps-arms
  Rule: A man who leaves takes with him the weapons that he came with.

    Scenario: Two go armed
      Given Anne has 10 pistols
      And Anne has 10 cutlasses
      And Anne has 4 muskets
      When Anne puts in at a friendly port
      And Anne pays the crew
      And Anne fires 2 seamen
      Then Anne has 8 pistols
      And Anne has 8 cutlasses
      And Anne has 4 muskets
