Feature: An evening on the Deep Blue Sea

  Background:
    Given a game of The Deep Blue Sea with Parley

  Scenario: A landing, a rout, a Parley and a mutiny
    When Anne starts with a ship and 14 figures, including 2 officers
    And Marie starts with a stronghold and 24 figures, including 2 officers
    And Anne becomes a Disciplinarian
    And Marie becomes Gallant
    And the table agrees on the objectives
    And the table agrees to stop after turn 4
    And the wind is set from the east at strength 2
    And the first turn begins
    And the top card is a diamond
    And Anne reckons 5 MA
    And Anne drives the crew
    And Anne rolls 6
    And Anne sails 8 MA and steers
    And Marie's party sets out with 14 figures under an officer
    And Marie's party moves boldly
    And Marie rolls 1, 4
    Then Marie's party has not moved this turn
    And Anne has the initiative
    And Anne has 1 dog point
    When Anne's party sets out with 10 figures under an officer
    And Anne's party moves boldly
    And Marie's party moves cautiously
    And Marie rolls 3, 5
    And Anne passes
    And Marie's party fires 10 small arms at Anne
    And Marie rolls 2, 6
    And Anne's party loses 4 figures to enemy fire
    And Anne passes
    And Marie passes
    Then Anne has 2 dog points
    And Anne's party has 0 morale tests due
    And the game is at Take a Chance
    When the clock ticks
    And the top card is a spade
    And Marie's party is ordered to fight against Anne
    And Marie rolls 4, 4
    And Marie's party touches Anne's party
    And Anne's party loses 3 figures to melee from 14 foes
    Then Anne's party has 2 morale tests due
    And Anne has 3 dog points
    When Anne rolls 5
    And Anne rolls 4
    And Anne's party is not hemmed in
    And Anne rolls 2, 5
    Then Anne's party is breaking off
    And Anne's party is led by nobody
    And Anne's party has 1 wounded
    When Anne's party is clear of the melee
    And Marie's party is clear of the melee
    And Anne's party moves boldly toward home
    And Anne's party returns home
    Then Anne's crew has 7 figures
    And Anne's crew is steady
    When Marie signals for a Parley with Anne
    And Anne refuses to parley with Marie
    And Anne's crew rests 1 wounded
    And Anne passes
    And Marie passes
    And Marie discards and draws
    And the clock ticks
    Then it is turn 3
    And Anne has 4 dog points
    And Anne's crew has 0 wounded
    When the top card is a club
    And Marie's crew fires 4 cannon at Anne
    And Anne's crew loses 3 figures to enemy fire
    And Anne rolls 6
    And Anne rolls 4
    And Anne rolls 5
    Then Anne's crew has 4 figures
    And Anne's crew is steady
    And Anne has 5 dog points
    When Anne passes
    And Marie delivers the Black Spot to Anne through an officer
    And Anne rolls 1, 2, 6
    And Anne rolls 2
    And Anne rolls 4
    And Anne is not equipped with a boat
    Then the Captain of Anne has lost the mutiny
    And the loser in the crew of Anne is adrift on a raft
    And Anne has 2 dog points
    And Anne is not a Disciplinarian
    When Anne's crew breaks out the rum
    And Anne rolls 2
    And Marie passes
    And Anne passes
    And Marie draws a chance card
    And the clock ticks
    And the top card is a heart
    And Anne calls Parley with Marie at 3 inches
    And Marie accepts the Parley of Anne
    And Anne makes a treaty with Marie
    And Marie's crew fires 4 cannon at Anne
    Then the move is refused under pyrates.parley.ceasefire
    When Marie passes
    And Anne passes
    And the clock ticks
    Then the game is at the end
    And Anne has 1 dog point
    And Anne is bound by treaty to Marie
    When Marie wins the game
    Then Marie has won
