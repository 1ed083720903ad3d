Feature: Pirate Wars: results as a referee reports them

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper

  Scenario: Bases are placed with their garrisons
    When Anne places Eldorado Fortress with 6 figures
    And Anne mans Eldorado Fortress with 2 figures
    And Marie places a small base with 3 figures
    And Marie places a large fortress with 4 figures
    Then Anne has 8 figures at base 1
    And Marie has 3 figures at base 1
    And Marie has 4 figures at base 2

  Scenario: Bases are placed with what a repair needs
    When Anne places Sabre Island with a dock and a crane
    And Anne places a small base with a dock and a crane
    And Marie places a large fortress with a dock and a crane
    And Anne puts in at Sabre Island
    Then Anne is in harbor at base 1
    And Anne has a dock at base 1
    And Anne has a crane at base 2
    And Marie has a crane at base 1

  Scenario: A bridge lets figures walk between bases
    When Anne places a small base with 3 figures
    And Anne places a small base
    And Anne links the bases
    And Anne moves 2 figures from base 1 to base 2
    Then Anne has 2 figures at base 2

  Scenario: A named set is placed, and then captured
    When Marie takes Eldorado Fortress
    And Anne takes Eldorado Fortress
    Then Anne stands at 4 points

  Scenario: The fortress is the one that scores
    When Marie places Sabre Island
    And Marie places a large fortress
    And Anne captures the fortress
    Then base 2 of Marie is held by Anne
    And Anne stands at 4 points

  Scenario: Turns go by, and people call them rounds
    When the next round begins
    And round 2 begins
    And 2 turns pass
    Then it is turn 4
    And Anne has 6 HF

  Scenario: A round that follows a scoring is one of the tournament
    When the round is scored
    And the next round begins
    Then this is a round of the tournament

  Scenario: Full speed is all the SF that are left
    When Marie loses 2 SF
    And Marie sails at full speed
    Then Marie is sailing at 2 SF

  Scenario: Shots by their damage
    When Anne fires 1 cannon at the Caribbean Clipper
    And Anne fires 1 cannon at the Caribbean Clipper for 1 HF
    And Anne fires 1 cannon at the Caribbean Clipper for 1 SF
    And Anne fires 1 cannon for 1 HF
    Then Marie has 2 HF
    And Marie has 3 SF
    And Anne has 4 cannon to reload

  Scenario: Shots by their casualties
    When Anne fires 1 cannon at Marie and kills 2
    And Anne fires 1 cannon at Marie for 1 HF and kills 1
    And Anne fires 3 muskets at Marie and kills 1
    And Anne fires 2 pistols at Marie and kills 1
    And Anne kills 2 figures
    Then Marie has 7 crew struck off
    And Marie has 3 HF

  Scenario: A fort fires on a ship
    When Marie places Eldorado Fortress with 4 figures
    And Marie has 2 cannon at base 1
    And Marie fires 1 cannon from Eldorado Fortress at Anne for 1 HF
    And Marie fires 1 cannon from the base at Anne for 2 SF
    Then Anne has 5 HF
    And Anne has 6 SF

  Scenario: A fortress is stormed
    When Marie places Eldorado Fortress with 4 figures
    And Anne moves 5 figures to Eldorado Fortress
    And Anne scales the wall, catching up
    And Marie kills 2 climbers
    And Anne kills 3 figures in the base
    Then Anne has 3 figures at the shore
    And Marie has 1 figure at base 1

  Scenario: A boarding by its result
    When Anne grapples the Caribbean Clipper
    And Anne boards with 8 figures
    And Anne loses 3 figures and Marie loses 7
    And Anne wins the melee
    And the ship's officer of Marie is taken prisoner
    And Marie surrenders
    Then Anne has 5 figures at the deck of Marie
    And Marie has 7 crew struck off
    And Anne holds 1 ship's officer hostage
    And Anne stands at 2 points

  Scenario: Boarders who are not counted are asked for
    When Anne throws a grapple
    And Marie throws a grapple at Anne
    And Anne sends boarders across
    And Anne boards the ship of Marie with 4 figures
    Then Anne has a grapple in Marie
    And Anne has 4 figures at the deck of Marie

  Scenario: Launches are manned as they are lowered
    When Anne deploys 2 launches with 9 figures
    And Marie deploys a launch with 2 figures
    And Marie sends a launch ashore with 3 figures
    Then Anne has 5 figures at launch 1
    And Anne has 4 figures at launch 2
    And Marie has launch 2 under way

  Scenario: A launch that is manned as it is lowered holds seven
    When Anne deploys a launch with 8 figures, catching up
    Then the move is refused under piratewars.launches.capacity

  Scenario: Figures and a load share a launch
    When Anne puts 3 figures and 2 chests in the launch, catching up
    And Marie puts 1 figure and 3 barrels in the launch, catching up
    Then Anne has 2 chests at launch 1
    And Marie has 3 barrels at launch 1

  Scenario: Figures and a load cannot overfill it
    When Anne puts 4 figures and 2 chests in the launch, catching up
    Then the move is refused under piratewars.launches.capacity

  Scenario: All the treasure is stored
    When Anne places Sabre Island
    And Anne puts in at the base
    And Anne finds 2 chests and 1 barrel
    And Anne carries every chest to Sabre Island
    And Anne carries every barrel to the base
    And Anne finds 1 chest
    And Anne carries the loot to the base
    Then Anne has 3 chests at base 1
    And Anne has 1 barrel at base 1

  Scenario: Treasure changes hands
    When Marie places Sabre Island
    And Anne takes 1 chest from Marie, catching up
    And Anne takes 1 barrel from Marie, catching up
    And Anne takes 1 chest from Sabre Island, catching up
    And Anne takes 1 barrel from Sabre Island, catching up
    Then Anne stands at 4 points
    And Marie stands at 0 points

  Scenario: A ransom scores once
    When Anne takes both the governor and his daughter hostage
    And Anne ransoms a governor
    And Marie ransoms a marquis
    Then Anne stands at 3 points
    And Marie stands at 1 point

  Scenario: A stunt by its result
    When Anne pulls off a stunt
    And Marie fails a stunt
    Then Anne has succeeded
    And Marie has failed

  Scenario: The octopus's victims are those of the ship that is near
    When the octopus surfaces near Marie
    And the octopus seizes 2 figures
    And the seized figure cuts himself free
    And the seized figure misses and is eaten
    And the octopus eats 1 figure
    And the octopus eats 1 figure of Marie
    Then Marie has 3 crew struck off

  Scenario: The sharks' victims are those who are in the water
    When Marie deploys a launch with 6 figures
    And the sawtooth cuts a launch in half, catching up
    And the sharks eat 1 swimmer
    And the white shark eats 2 swimmers, catching up
    And a swimmer rides a ray, catching up
    And the swimmers swim 8 dots, catching up
    Then Marie has 3 crew struck off
    And Marie has 2 figures at the water

  Scenario: What the table keeps no count of is only recorded
    When the initiative is rolled
    And Anne brings a monkey
    And Anne brings a parrot
    And Anne changes course
    And Anne drifts with the wind
    And Anne closes with Marie
    And the wind changes
    And Anne fails to grapple
    And Anne fails to grapple Marie
    And the dynamite goes off
    And the dynamite fails
    And Anne attacks Peter Pan to no effect
    And the octopus misses
    And the dolphins fail to drive off the sharks
    And no sharks appear
    And a swimmer misses a ray
    Then Anne has 14 actions left at the deck
    And Anne has no grapple out

  Scenario: A ship that was never entered is assumed until she is named
    When Grace joins the game
    And Grace loses 1 HF, catching up
    And Grace places the Renegade Runner, catching up
    And Anne sinks the ship of Grace
    Then Anne stands at 1 point

  Scenario: A base, its dock and its crane are assumed
    When Anne loses 1 HF
    And Anne regains 1 HF, catching up
    Then Anne has 6 HF

  Scenario: A sinking that is told twice scores once
    When the ship of Marie goes down
    And Anne sinks the ship of Marie, catching up
    And Anne sinks the ship of Marie, catching up
    Then Anne stands at 1 point

  Scenario: A ship does not sail in the turn in which the octopus takes her rudder
    When the octopus takes the rudder of Marie, catching up
    And Marie sails at 2 SF, catching up
    Then the move is refused under piratewars.octopus.rudder

  Scenario: A ship that sails in a later turn has driven the octopus off
    When the octopus takes the rudder of Marie, catching up
    And the next turn begins
    And Marie sails on, catching up
    Then Marie is not adrift

  Scenario: A final whose earlier rounds were not entered has room for both
    When the final begins, catching up
    Then Marie is in the final
