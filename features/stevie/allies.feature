Feature: Evil Stevie's Pirate Game: allies

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne starts with the brig
    And Marie starts with the cutter
    And Grace starts with the cutter
    And Anne puts to sea
    And Marie puts to sea
    And Grace puts to sea

  @stevie.base.allies
  Rule: Pirates who are together when a fight begins may fight it as one side, and divide what they take.

    Scenario: One fight, one victim, and a prize for each crew
      When Anne sights a Class 3 merchant
      And Marie joins forces with Anne
      And the referee draws 4 barrels of cargo worth 200 gold for Anne
      And the referee draws coin worth 50 gold for Marie
      And the ship shows fight against Anne
      Then Marie is in battle
      And Grace is at sea
      When Marie wins the battle
      And Anne shares the loot with Marie
      Then Anne holds slips worth 100 gold
      And Marie holds slips worth 100 gold
      And Anne has 25 gold
      And Marie has 25 gold
      When Anne puts in at a friendly port
      And Marie puts in at a friendly port
      Then Anne owes 90 gold in wages
      And Marie owes 60 gold in wages
      And Marie has Reputation 0

    Scenario: Read as counting for the first aboard
      Given the table reads stevie.wages.shared-prize as first-aboard
      When Marie joins forces with Anne
      And Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Marie loots the ship
      Then Marie has taken 1 prize
      And Anne has taken 0 prizes

    Scenario: What one has no room for is left to the other
      When Marie joins forces with Anne
      And Marie sights a Class 2 merchant
      And the referee draws 6 barrels of cargo worth 60 gold for Anne
      And the referee draws cargo worth 40 gold for Anne
      And the victim gives in to Marie
      And Anne loots the ship, with room for 3 chests
      And Anne puts in at a friendly port
      And Marie keeps the ship under a seaman
      Then Anne holds slips worth 60 gold
      And Marie holds slips worth 40 gold
      And Marie has 4 chests
      And Marie has taken 1 prize

    Scenario: Each takes what was agreed
      When Marie joins forces with Anne
      And Anne sights a Class 3 merchant
      And the referee draws 6 barrels of cargo worth 60 gold for Anne
      And the referee draws cargo worth 45 gold for Anne
      And the referee draws coin worth 30 gold for Anne
      And the victim gives in to Anne
      And Marie takes the slip worth 45 gold
      And Marie takes 1 barrel of the slip worth 60 gold
      And Marie takes 10 gold of the coin
      And Anne loots the ship
      Then Marie holds slips worth 55 gold
      And Anne holds slips worth 50 gold
      And Anne has 20 gold

    Scenario: An ally fights on when the first is sunk
      When Anne sights a Class 4 Navy ship
      And Marie joins forces with Anne
      And Anne attacks the enemy
      And Anne is sunk
      Then Marie is in battle
      When Marie sinks the enemy
      Then the deed of Marie counts as Class 4
      And Anne has Reputation -2

    Scenario: Two against a rival
      Given Anne has 2 cannon
      When Marie joins forces with Anne
      And Marie attacks Grace
      Then Anne is in battle
      When Grace sinks Anne
      Then the deed of Grace counts as Class 2
      And Grace is in battle
      When Marie defeats Grace
      And Marie plunders Grace
      Then Marie has taken 1 prize
      And Anne has taken 0 prizes
      And Grace is at sea

    Scenario: One breaks off, and the other does not
      When Marie joins forces with Anne
      And Grace attacks Marie
      And Anne breaks off the battle
      Then Anne is at sea
      And Marie is in battle
      When Marie breaks off the battle
      Then Grace is at sea

    Scenario: An alliance is for one encounter
      When Marie joins forces with Anne
      And Anne loots a Class 1 merchant
      And Anne attacks a Class 2 merchant
      Then Marie is at sea
      And Marie follows nobody

    Scenario: Second thoughts
      When Anne sights a Class 4 Navy ship
      And Marie joins forces with Anne
      And Anne parts company
      Then Anne has nothing in sight
      And Marie has a sail in sight

    Scenario: Not once the battle has begun
      When Anne attacks a Class 2 merchant
      And Marie joins forces with Anne
      Then the move is refused under stevie.turns.no-joining-battles
