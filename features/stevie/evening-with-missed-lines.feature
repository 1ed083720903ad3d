Feature: Evil Stevie's Pirate Game: results in one line, and a table that goes on after a line was missed

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne starts with the brig
    And Marie starts with the cutter

  Scenario: Points that are named are spent
    When Anne signs on an Old Salt for 3 points
    And Anne signs on 4 extra seamen for 5 points
    Then Anne has 2 bonus points
    And Anne has 18 seamen
    When Anne signs on 3 extra seamen for 3 points
    Then the move is refused

  Scenario: Nobody is asked for a price in points at the table
    When Anne signs on a Navigator, catching up
    And Anne buys 2 extra seamen with points, catching up
    Then special 1 of Anne is a Navigator
    And Anne has 16 seamen

  Scenario: A captain whose start was not entered may sail
    When Grace joins the campaign
    And Grace puts to sea
    Then the move is refused
    When Grace puts to sea, catching up
    Then Grace is at sea

  Scenario: A chase with its daylight
    When Anne gives chase at speed 12 against 8 with 6 hours of daylight, catching up
    Then Anne is in battle
    When Marie is chased at speed 8 against 12 with 5 hours of daylight, catching up
    Then Marie has lost a sail in the dark

  Scenario: A chase that is told by its end
    When Anne gives chase, catching up
    And the chase of Anne ends in the dark
    Then Anne has lost a sail in the dark
    When the chase of Anne ends in battle, catching up
    Then Anne is in battle
    When the enemy of Anne surrenders, catching up
    Then Anne has a beaten ship alongside

  Scenario: An enemy that is known only by her type
    When Anne attacks a merchant brig, catching up
    And Anne sinks the enemy with 1 gun
    Then the deed of Anne counts as Class 1
    When Anne attacks a Navy brig
    And Anne sinks a Navy brig
    Then the deed of Anne counts as Class 2
    When Marie attacks a Navy ship, catching up
    And Marie sinks a Navy ship, catching up
    And Marie puts in at a friendly port
    Then Marie has Reputation 0

  Scenario: A battle that nobody ended is over when the captain is in port
    When Anne attacks a Class 2 merchant, catching up
    And Anne sells the loot for 200 gold
    Then the move is refused
    When Anne sells the loot for 200 gold, catching up
    Then Anne owes 90 gold in wages
    When Marie attacks a Class 1 merchant, catching up
    And Marie puts in at a friendly port, catching up
    Then Marie owes 30 gold in wages

  Scenario: Nobody joins a battle, even at the table
    When Anne attacks a Class 2 merchant, catching up
    And Marie attacks Anne, catching up
    Then the move is refused under stevie.turns.no-joining-battles

  Scenario: A higher wage shows a prize, and the voyage was not idle
    Given Anne has 200 gold
    When Anne puts in at a friendly port, catching up
    And Anne pays the crew 7 gold each, catching up
    Then the move is refused
    When Anne pays the crew 6 gold each, catching up
    Then Anne has 110 gold
    And Anne has Reputation 0

  Scenario: A lower wage than the prizes call for is refused
    When Anne captures a Class 1 merchant, catching up
    And Anne pays the crew 3 gold each, catching up
    Then the move is refused

  Scenario: A prize that is sold was kept
    When Anne captures a Class 2 merchant, catching up
    And Anne sells the prize for 300 gold, catching up
    Then Anne has 300 gold
    And Anne sails a Class 2 ship

  Scenario: One sum for all the repairs
    Given Anne has 100 gold
    When Anne takes 3 hits to the hull
    And Anne takes 1 hit to the steering
    And Anne puts in at a friendly port, catching up
    And Anne repairs everything for 15 gold
    Then the move is refused
    When Anne repairs everything for 19 gold
    Then Anne has 81 gold

  Scenario: Men are paid and then fired
    Given Marie has 30 gold
    When Marie fires 2 seamen after paying them, catching up
    Then Marie has 0 gold
    And Marie has 8 seamen

  Scenario: The whole deposit
    Given Anne has 300 gold
    When Anne banks 100 gold, catching up
    And the deposit of Anne earns 10 gold
    And Anne withdraws the deposit
    Then Anne has 310 gold
    When Anne banks 100 gold
    And Anne withdraws the deposit, with 20 gold interest
    And Anne banks 100 gold
    And Anne withdraws the deposit, less 50 gold
    Then Anne has 280 gold

  Scenario: Some chests are left, and some are sold to a rival
    Given Marie has 70 gold
    When Anne loads 5 chests
    And Anne leaves some loot behind
    And Anne sells 4 chests to Marie for 70 gold
    Then Anne has 1 chest
    And Marie has 4 chests
    And Anne has 70 gold

  Scenario: Survivors stay their own captain's men
    When Marie is sunk, catching up
    And Anne picks up the survivors of Marie, catching up
    Then Marie has 10 seamen
    And Anne has 15 seamen

  Scenario: A special who acts is aboard
    When the Islander of Anne falls overboard
    Then the move is refused
    When the Islander of Anne falls overboard, catching up
    Then special 1 of Anne is an Islander
    And Anne does not have special 1 in the water
