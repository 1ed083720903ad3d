Feature: Catching up with units whose comings and goings were not entered

  Background:
    Given a game of The Deep Blue Sea with Parley
    When Anne starts with a ship and 24 figures, including 3 officers
    And Marie starts with a ship and 12 figures, including 1 officer
    And the first turn begins, catching up

  Scenario: A party that acts had set out, and nobody knows how many it took
    When Anne's party moves boldly
    Then the move is refused
    When Anne's party moves boldly, catching up
    And Anne's party loses 2 figures, catching up
    Then Anne's party is led by an officer
    And Anne has 1 dog point

  Scenario: A party that was wiped out does not come back
    When Anne sends out a party of 4 figures
    And Anne's party loses 4 figures
    And Anne's party moves boldly, catching up
    Then the move is refused

  Scenario: A party that is needed for another had come home
    When Marie sends out a party of 8 figures
    And Marie sends out a party of 6 figures, catching up
    Then Marie's crew has 6 figures

  Scenario: A unit that acts had passed the test that was due
    When Marie's crew loses 7 figures to enemy fire
    And Marie sails, catching up
    Then Marie's crew has 0 morale tests due
    And Marie's crew is steady

  Scenario: A broken party may have rallied in a later turn, but not in the same one
    When Anne sends out a party of 8 figures
    And Anne's party flees
    And the deposed leader of Anne's party saves both wounds
    And Anne's party moves boldly, catching up
    Then the move is refused under pyrates.morale.retreat-home
    When turn 3 begins, catching up
    And Anne's party moves boldly, catching up
    Then Anne's party is steady
    And Anne's party is led by an officer

  Scenario: A rally shows a failed test, and an election a lost leader
    When Anne sends out a party of 8 figures
    And Anne's party fails to rally, catching up
    Then Anne's party is fleeing
    When Marie's crew elects a leader, catching up
    Then Marie has 2 dog points

  Scenario: A draw shows that a card was played, and a recovery that there were wounded
    When Anne draws a chance card, catching up
    And Anne's crew gets 2 wounded back on their feet, catching up
    Then Anne has 3 chance cards
    And Anne's crew has 0 wounded

  Scenario: The referee's count of the turns stands
    When turn 4 begins, catching up
    And turn 3 begins, catching up
    Then it is turn 3

  Scenario: A reputation is assumed only of a Captain who was given none
    When Anne drives the crew, rolling 5, catching up
    Then Anne has 3 MA left
    And Anne has 1 dog point
    When Marie becomes Gallant
    And Marie drives the crew, rolling 5, catching up
    Then the move is refused

  Scenario: The enemy is the latest opponent
    Given Grace joins the game
    When Marie's crew fires its cannon at Anne, catching up
    And Anne's crew shoots at the enemy, killing 2, catching up
    Then the latest opponent of Anne is Marie
    And Marie's crew has 10 figures

  Scenario: The party that was last told of is in the limelight
    When Anne sends out a party of 8 figures, catching up
    Then Anne's party is in the limelight
    And Anne's crew is out of the limelight
    And the latest opponent of Anne is nobody
