Feature: Sacking and resettling

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Anne is a Pirate
    And Anne has 4 influence
    And a sack pays 3 loot
    And Marie has 2 permanent cubes on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie

  @reckoning.raid.permanent-cubes
  Rule: Once the track is empty, one more influence or pirate ability removes all the permanent cubes.

    Scenario: Only enough for the track
      When Anne raids the port with 2 influence
      Then Marie has 2 permanent cubes on island 1

    Scenario: One more takes both
      When Anne raids the port with 3 influence
      Then Marie has 0 permanent cubes on island 1

    Scenario: A pirate ability does as well
      When Anne gains 1 pirate ability
      And Anne raids the port with 2 influence and 1 pirate ability
      Then Marie has 0 permanent cubes on island 1

    Scenario: The pirate ability is named once the track is seen to be empty
      When Anne gains 1 pirate ability
      And Anne raids the port with 2 influence
      And Anne raids the port with 0 influence and 1 pirate ability
      Then Marie has 0 permanent cubes on island 1

    Scenario: One for each, if read that way
      Given the table reads reckoning.raid.price-of-permanents as one-each
      When Anne raids the port with 3 influence
      Then Marie has 1 permanent cube on island 1
      And island 1 is not sacked

    Scenario: In a raid of its own, if read that way
      Given the table reads reckoning.raid.price-of-permanents as later-raid
      When Anne raids the port with 3 influence
      Then Marie has 2 permanent cubes on island 1
      When Anne plunders 2 coins
      And Anne raids the port with 1 influence
      Then Marie has 0 permanent cubes on island 1

  @reckoning.raid.sack
  Rule: Removing the last permanent cube Sacks the Port.
    The text is silent on what that brings, so the table agrees on it.

    Scenario: Two for the track, and the three that were agreed
      When Anne raids the port with 3 influence
      Then island 1 is sacked
      And island 1 is not a Port
      And nobody controls island 1
      And Anne has 5 loot to choose

    Scenario: Nothing more, if read that way
      Given the table reads reckoning.raid.sack-reward as nothing-more
      When Anne raids the port with 3 influence
      Then Anne has 2 loot to choose

    Scenario: One for each cube, if read that way
      Given the table reads reckoning.raid.sack-reward as loot-per-cube
      When Anne raids the port with 3 influence
      Then Anne has 4 loot to choose

  @reckoning.raid.resettle
  Rule: Any player who is not a Pirate may place cubes on a Sacked island, to settle it again.

    Background:
      When Anne raids the port with 3 influence
      And Anne plunders 5 coins

    Scenario: Its old owner
      When Anne sails to the open sea
      And Marie sails to island 1
      And Marie gains 2 influence
      And Marie places a cube
      Then island 1 is not sacked
      When Marie places a cube
      Then island 1 is a Port

    Scenario: The Pirate
      When Anne places a cube
      Then the move is refused under reckoning.pirate.no-influence
