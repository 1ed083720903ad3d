Feature: What only the tabletop shows is asked for when it decides

  Background:
    Given a game of The Deep Blue Sea with Parley
    When Anne starts with a ship and 24 figures, including 3 officers
    And Marie starts with a ship and 12 figures, including 1 officer
    And Anne sends out a party of 8 figures

  Scenario: A party that holds is asked nothing
    When Anne's party rolls 4 for morale
    Then Anne's party is steady

  Scenario: One that fails is asked whether it can run, and then whether it can swim
    When Anne's party rolls 3 for morale
    And Anne's party is hemmed in
    And Anne's party is in sight of safety
    And Anne rolls 6, 6
    Then Anne's party is in the water

  Scenario: A crew is asked about the attack, the quarter and the boat
    When Marie's crew rolls 2 for morale
    And Marie's crew is under attack
    And Marie's crew is denied quarter
    And Marie is equipped with a boat
    And Marie rolls 6, 6
    Then Marie's crew is taking to the boats

  Scenario: A move makes the last answer stale
    Given Anne's party is hemmed in
    When Anne's party moves boldly
    And Anne's party fails its morale test
    And Anne's party is not hemmed in
    And Anne rolls 6, 6
    Then Anne's party is fleeing

  Scenario: So does a new turn
    Given Anne's party is not hemmed in
    When turn 2 begins, catching up
    And Anne's party fails its morale test
    And Anne's party is hemmed in
    And Anne's party is not in sight of safety
    And Anne rolls 6, 6
    Then Anne's party is surrendering

  Scenario: A ship whose crew is engaged steers if her helmsman is not
    When Marie's crew touches Anne's crew
    And Anne sails and steers
    And Anne's crew is free to steer
    Then Anne has steered this turn

  Scenario: The cause of a loss is asked for only past the threshold
    When Anne's party loses 4 figures
    Then Anne's party has 0 morale tests due
    And Anne's party is at its threshold
    When Anne's party loses 1 figure
    And Anne's party loses 1 figure in melee
    And Anne's party loses 1 figure to melee from 5 foes
    Then Anne's party has 3 figures
    And Anne's party has 1 morale test due
