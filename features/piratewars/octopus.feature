Feature: Pirate Wars: the octopus

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper

  @piratewars.creatures.referee-controls
  Rule: Normally the referee runs every creature but parrots and monkeys.

    Background:
      Given the octopus is hunting

    Scenario: It is no player's pet
      When Anne sends the octopus after Marie
      Then the move is refused under piratewars.creatures.referee-controls

    Scenario: Unless the referee hands it over
      Given Anne runs the creatures
      When Anne sends the octopus after Marie
      Then the octopus is after Marie

  @piratewars.octopus.appears
  Rule: A die is rolled in every turn, and the giant octopus comes up on a [1].

    Scenario: The second turn
      When the next turn begins
      And the referee rolls 2
      Then the octopus is in the deep
      When the next turn begins
      And the referee rolls 1
      And the referee rolls 3
      And the referee rolls 5
      Then the octopus is hunting

    Scenario: By the result of the roll
      When the octopus surfaces
      And the octopus takes the rudder of Marie
      Then Marie is adrift
      When Marie cuts off 3 tentacles
      Then Marie is not adrift

  @piratewars.octopus.location
  Rule: One die gives the direction in which the octopus comes up, and another the distance.

    Scenario: Direction 3, distance 5
      When the next turn begins
      And the referee rolls 1
      And the referee rolls 3
      And the referee rolls 5
      Then the octopus came up in direction 3
      And the octopus came up at distance 5

  @piratewars.octopus.victim
  Rule: If ships are near where the octopus comes up, a roll picks its victim.

    Scenario: The second of two
      Given the octopus is hunting
      When Anne comes near the octopus
      And Marie comes near the octopus
      And the octopus picks a victim
      And the referee rolls 2
      Then the octopus is after Marie

  @piratewars.octopus.speed
  Rule: The octopus moves [56] dots towards its victim.

    Scenario: No farther
      Given the octopus is hunting
      When the octopus swims 57 dots
      Then the move is refused under piratewars.octopus.speed
      When the octopus swims 56 dots
      Then the move is allowed

  @piratewars.octopus.changes-target
  Rule: The octopus can change its victim at the next roll for one.

    Scenario: A change of heart
      Given the octopus is hunting
      And the octopus is after Marie
      And Anne is near the octopus
      And Marie is near the octopus
      When the octopus picks a victim
      And the referee rolls 1
      Then the octopus is after Anne

  @piratewars.octopus.random-ship
  Rule: Among a group of ships, a roll picks the one that the octopus attacks.

    Scenario: Not the one that it came for
      Given the octopus is hunting
      And the octopus is after Marie
      And Anne is near the octopus
      And Marie is near the octopus
      When the octopus attacks
      And the referee rolls 1
      Then Anne is adrift
      And Marie is not adrift

  @piratewars.octopus.rudder
  Rule: The octopus wraps itself round a ship's rudder, and the ship drifts with the wind.

    Scenario: No steering
      Given the octopus is hunting
      And Anne is near the octopus
      And Anne is sailing at 3 SF
      When the octopus attacks
      And Anne sails on
      Then the move is refused under piratewars.octopus.rudder

    Scenario: A ship that sinks has no rudder to hold
      Given the octopus is hunting
      And Anne is near the octopus
      When the octopus attacks
      And Marie sinks the ship of Anne
      Then the octopus is hunting
      When Marie comes near the octopus
      And the octopus attacks
      Then Marie is adrift
