Feature: Counts and results in one line

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20 with 2 officers
    And Marie commands a crew of 12 with 1 officer

  Scenario: A broadside and its dead
    When Anne's crew fires its cannon at Marie's crew, killing 7
    Then Marie's crew has 5 figures
    And Marie has 1 dog point
    And Marie's crew has 1 morale test due

  Scenario: A broadside that misses is still an attack
    When Anne's crew fires 4 cannon at Marie's crew
    And Marie's crew fails its morale test
    And Marie rolls 6, 6
    Then Marie's crew is surrendering
    When Marie's crew surrenders
    Then the move is allowed

  Scenario: A round of melee shakes only the side that was outnumbered
    Given Anne's crew has 10 figures
    And Marie's crew has 6 figures
    When Anne's crew fights Marie's crew, losing 1 and killing 1
    Then Anne's crew has 0 morale tests due
    And Marie's crew has 1 morale test due

  Scenario: Dead, wounded, prisoners and turncoats
    When Marie's crew has 2 killed and 3 wounded
    And Anne takes 2 prisoners
    And Anne's crew gains 1 figure
    Then Marie's crew has 8 figures
    And Marie's crew has 3 wounded
    And Anne's crew has 21 figures
    When Marie's crew gets 1 wounded back on their feet
    Then Marie's crew has 2 wounded
    When the wounded of Marie's crew recover
    Then Marie's crew has 0 wounded

  Scenario: An officer falls, and then the Captain
    When an officer of Anne's crew is lost
    And the Captain of Anne is lost
    And an officer takes over Anne's crew
    Then Anne's crew is 18 figures led by the Captain
    And Anne's crew has 0 spare officers
    And Anne has 2 dog points

  Scenario: A rout, a rally and an election
    Given Anne's party is 8 figures led by an officer
    When Anne's party flees
    And Anne rolls 4, 4
    And the officer of Anne's party is deposed
    And Anne's party rolls 4 to rally
    Then Anne's party is fleeing
    When Anne's party rallies
    And Anne's party elects a leader
    Then Anne's party is 8 figures led by an officer
    And Anne's party is steady

  Scenario: A party that shot did not dissent
    Given Anne's party is 15 figures led by an officer
    When Anne's party fires its small arms at Marie's crew, killing 1
    Then Marie's crew has 11 figures
    When Anne's party dissents
    Then Anne's party has dissented this turn

  Scenario: Rum, treasure and the lash
    Given Anne has 4 dog points
    And Anne is a Disciplinarian
    When Anne's crew breaks out the rum, with 2 wounded
    And Anne shares out the treasure, losing 2 dog points
    And Anne drives the crew for 3 MA
    Then Anne has 2 dog points
    And Anne's crew has 2 wounded
    And Anne has 3 MA left

  Scenario: A mutiny by its result
    Given Marie has 13 dog points
    And Anne has 1 chance card
    When Marie is ousted by the Black Spot
    And Marie rolls 1
    Then the loser in the crew of Marie is thrown overboard
    And Marie has 2 dog points

  Scenario: No throw beats 18 points
    Given Marie has 18 dog points
    And Anne has 1 chance card
    When Marie survives the Black Spot
    And Marie rolls 1
    Then the move is refused under pyrates.mutiny.captains-throw

  Scenario: A Parley is refused, and a Savage challenge is made again in a later turn
    Given Anne is Savage
    When Anne is refused a Parley by Marie
    And Anne cows Marie's crew
    Then Marie has 1 dog point
    And Marie's crew is cowed
    When turn 2 begins, catching up
    And Anne challenges Marie's crew, rolling 5
    Then Marie's crew is desperate

  Scenario: Suits that were dealt out, and a shifting wind
    Given spades belong to Anne
    When the wind is set from the north at strength 2
    And turn 1 begins
    And the wind veers
    And the top card is a spade
    Then Anne has the initiative
    And the wind is from the north-east
    When the Action phase ends
    Then the game is at Take a Chance

  Scenario: A ship and a party move with no numbers given
    Given Anne's party is 8 figures led by an officer
    When Anne sails
    And Anne's party advances
    Then Anne has sailed this turn
    And Anne's party has moved this turn
    And Anne's party has not moved boldly this turn

  Scenario: A Captain faces down a mutiny, and the Ringleader pays
    Given Marie has 13 dog points
    And Anne has 1 chance card
    When Marie survives the Black Spot
    And Marie rolls 6
    Then the loser in the crew of Marie is held for marooning
    And Marie has 13 dog points

  Scenario: Colours that were dealt out
    Given Marie owns the red cards
    And Anne owns the black cards
    When turn 1 begins, catching up
    And the top card is red
    Then Marie has the initiative

  Scenario: All the wounded rest
    When Anne's crew suffers 3 wounds
    And the wounded of Anne's crew rest
    Then Anne's crew has 3 resting

  Scenario: Distances that are left out are within hail
    When Anne's crew bargains
    And Anne hands something to Marie
    And Anne signals for a Parley with Marie
    And Marie accepts the Parley
    And Anne comes within hail of Marie
    And the Parley of Anne with Marie breaks up
    Then Anne is parleying with Marie
    When Marie's crew charges Anne with a bonus roll of 3
    Then the move is refused under pyrates.parley.ceasefire

  Scenario: Weapons that are not counted
    When Anne's crew fires its cannon
    And Marie's crew fires its small arms at Anne
    And Anne calls Parley with Marie
    Then Anne's crew has shot this turn
    And Marie's crew has shot this turn
    And Marie is hailed by Anne

  Scenario: A charge at a named player is slowed by dog points
    Given Anne has 2 dog points
    When Anne's crew charges Marie with a bonus roll of 3
    Then the result is 1

  Scenario: A player starts with officers uncounted, and is asked when one is needed
    When Piet starts with a ship and 20 figures
    And Piet sends out a party of 6 figures
    And Piet's crew has 2 spare officers
    Then Piet's crew has 1 spare officer

  Scenario: An officer is lost in two lines
    When Anne's crew loses a spare officer
    And Anne's crew loses 1 figure to an accident
    Then Anne's crew has 1 spare officer

  Scenario: Thirteen points are more than twelve figures
    When Marie gains 13 dog points
    Then Marie is open to the Black Spot
