Feature: Results as a referee tells them

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20 with 2 officers
    And Marie commands a crew of 20 with 1 officer

  Scenario: A player joins first and is counted later
    Given Grace joins the game
    Then Grace has 3 chance cards
    When Grace starts with a stronghold and 16 figures
    Then Grace's crew has 16 figures

  Scenario Outline: Shooting with no weapon named
    When Anne's crew shoots at <result>
    Then Marie's crew has <left> figures
    And Marie's crew has <hurt> wounded
    And Marie's crew has come under fire this turn

    Examples:
      | result                                 | left | hurt |
      | Marie's crew                           | 20   | 0    |
      | Marie's crew, killing 2                | 18   | 0    |
      | Marie's crew, wounding 3               | 20   | 3    |
      | Marie's crew, killing 2 and wounding 3 | 18   | 3    |
      | the enemy                              | 20   | 0    |
      | the enemy, killing 2                   | 18   | 0    |
      | the enemy, wounding 3                  | 20   | 3    |
      | the enemy, killing 2 and wounding 3    | 18   | 3    |

  Scenario: The enemy's dead and wounded, and one dog point for them
    When Anne's crew kills 2 of the enemy
    And Anne's crew wounds 1 of the enemy
    And Marie takes the dog point for a loss
    Then Marie's crew has 18 figures
    And Marie's crew has 1 wounded
    And Marie has 1 dog point

  Scenario: The dog point for a loss that was not entered
    When Marie takes the dog point for a loss
    And Marie's crew loses 1 figure
    Then Marie has 1 dog point

  Scenario Outline: A deposed leader's saves
    Given two unsaved wounds kill
    And Anne's party is 8 figures led by an officer
    When Anne's party rolls 2 for morale and flees
    And the deposed leader of Anne's party <saves>
    Then Anne's party is fleeing
    And Anne's party has <left> figures
    And Anne's party has <hurt> wounded

    Examples:
      | saves               | left | hurt |
      | rolls 4 and 3       | 8    | 1    |
      | saves both wounds   | 8    | 0    |
      | saves one wound     | 8    | 1    |
      | saves neither wound | 7    | 0    |

  Scenario: Crews that break and strike their colours
    When Marie's crew fails its morale test and surrenders
    And Anne's crew rolls 2 for morale and surrenders
    Then Marie's crew is surrendering
    And Anne's crew is surrendering

  Scenario: The rum's die is halved
    When Anne's crew breaks out the rum, rolling 3
    Then Anne's crew has 2 wounded

  Scenario: A demand for surrender
    Given Anne is Savage
    And Marie is Savage
    When Anne demands surrender, rolling 4
    And Marie demands surrender
    And Marie rolls 5
    Then Marie's crew is cowed
    And Anne's crew is desperate

  Scenario: A party of no stated size
    When Anne sends out a party
    And Anne sends out a party of 6 figures
    And Marie sends out a party under the Captain
    And Marie sends out a party of 5 figures under the Captain
    Then Anne's party is 6 figures led by an officer
    And Marie's party is 5 figures led by the Captain

  Scenario: Enticements change hands
    When Anne gains 7 enticements
    And Anne pays Marie 5 enticements
    Then Anne has 2 enticements
    And Marie has 5 enticements
    When Anne pays Marie 5 enticements
    Then the move is refused

  Scenario: A Gallant Captain keeps the lady's ring
    Given Anne is Gallant
    When Anne spurns a convincing plea
    Then Anne has 1 dog point
    And Anne is not Gallant
