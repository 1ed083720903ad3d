Feature: Catching up with a table that was not entered step by step

  Background:
    Given a game of The Deep Blue Sea with Parley
    When Anne starts with a ship and 24 figures, including 3 officers
    And Marie starts with a ship and 12 figures, including 1 officer
    And Anne sends out a party of 8 figures
    And the first turn begins, catching up

  Scenario: The draw, the initiative and the MA are assumed
    When Marie sails 4 MA
    Then the move is refused
    When Marie sails 4 MA, catching up
    And Marie's crew fires 2 cannon at Anne, catching up
    Then it is turn 1
    And Anne has the initiative

  Scenario: An allowance that was given is not stretched
    When Marie reckons 3 MA
    And Marie sails 4 MA, catching up
    Then the move is refused under pyrates.actions.ship-moves-again

  Scenario: A party that moves again shows a new turn, with its own dog point
    When Anne's party moves boldly, catching up
    And Anne's party loses 1 figure
    And Anne's party moves boldly, catching up
    And Anne's party loses 1 figure
    Then it is turn 2
    And Anne has 2 dog points

  Scenario: A rule still refuses
    When Anne's party moves boldly, catching up
    And Anne's party fires its small arms at Marie, catching up
    Then the move is refused under pyrates.actions.move-and-shoot

  Scenario: A treaty shows that there was a Parley, whose ceasefire binds
    When Anne makes a treaty with Marie, catching up
    Then Anne is parleying with Marie
    When Marie's crew fires its cannon at Anne, catching up
    Then the move is refused under pyrates.parley.ceasefire

  Scenario: A messenger who is shot was sent
    When Marie shoots the messenger, catching up
    Then Marie has 2 dog points

  Scenario: Skipped turns rest the wounded and see to the fires
    Given the table has fires
    When Anne's crew suffers 2 wounds
    And Anne's crew rests 2 wounded
    And turn 3 begins, catching up
    Then it is turn 3
    And Anne's crew has 0 wounded

  Scenario: A chore that nobody announced
    When the referee sees to drift, catching up
    Then the game is at Take a Chance

  Scenario: A card in a later turn was drawn, but not one in the first
    Given Anne has 0 chance cards
    When Anne plays a chance card, catching up
    Then the move is refused under pyrates.chance.play
    When turn 2 begins, catching up
    And Anne plays a chance card, catching up
    Then Anne has 0 chance cards

  Scenario: A ship that is taken had struck
    When Anne takes the ship of Marie, catching up
    Then Marie's crew is surrendering
    And Anne has 1 other ship

  Scenario: Passes in any order end the Action phase, and no later one starts a turn
    When Marie passes, catching up
    And Anne passes, catching up
    And Marie passes, catching up
    Then the game is at Take a Chance
    And it is turn 1

  Scenario: Boarding at once shows a grapple
    When Anne's party boards at once, catching up
    Then Anne's crew has grappled this turn
    And Anne's party is aboard an enemy
