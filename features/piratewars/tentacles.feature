Feature: Pirate Wars: fighting the octopus

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    Given the octopus is hunting
    And Anne is near the octopus
    When the octopus attacks

  @piratewars.octopus.three-tentacles
  Rule: The octopus is driven off only by cutting [3] tentacles, each with a hit from a spear, an axe or a sword.

    Background:
      When Anne attacks the octopus with an axe with target 3
      And Anne rolls 3
      And Anne attacks the octopus with a spear with target 3
      And Anne rolls 4
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus has lost 2 tentacles
      And the octopus is on a rudder

    Scenario: The third, a turn later
      When the next turn begins
      And the task phase begins
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus is hunting

    Scenario: Read as sending it under
      Given the table reads piratewars.octopus.three-or-four as both-remove
      When the next turn begins
      And the task phase begins
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus is in the deep

    Scenario: Read as needing all three in a turn
      Given the table reads piratewars.octopus.three-or-four as three-in-one-turn
      When the next turn begins
      And the task phase begins
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus is on a rudder

  @piratewars.octopus.rudder-freed
  Rule: Once the octopus is gone, the rudder works as before.

    Scenario: Under sail again
      Given the octopus has lost 2 tentacles
      When Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then Anne is not adrift

  @piratewars.octopus.four-tentacles
  Rule: An octopus that loses [4] tentacles in one turn goes back to the deep for the day.

    Scenario: Four blows
      When Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      And Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus is hunting
      When Anne attacks the octopus with a sword with target 3
      And Anne rolls 1
      Then the octopus is gone for the day

  @piratewars.octopus.cannon-kills
  Rule: One hit from a cannon kills the octopus.

    Scenario: From the other ship
      When Marie attacks the octopus with a cannon with target 2
      And Marie rolls 2
      Then the octopus is dead
      And Marie has 1 cannon to reload

  @piratewars.octopus.whaler-kills
  Rule: One hit from an experienced whaler's spear kills the octopus.

    Scenario: The old harpooner
      When Anne attacks the octopus with a whaler's spear with target 3
      And Anne rolls 3
      Then the octopus is dead

    Scenario: Even from within its grip
      Given Anne has 1 figure seized
      When a seized figure of Anne strikes with a whaler's spear with target 3
      And Anne rolls 3
      Then the octopus is dead

  @piratewars.octopus.bulletproof
  Rule: Muskets and pistols do not hurt the octopus.

    Scenario Outline: A hit, to no purpose
      When Anne attacks the octopus with a <gun> with target 3
      And Anne rolls 1
      Then the octopus has lost 0 tentacles

      Examples:
        | gun    |
        | musket |
        | pistol |

  @piratewars.octopus.grab
  Rule: In each turn with figures near, the octopus attacks with [tentacles: 2] tentacles, at target number [3]. Each hit
    seizes a figure.

    Scenario: One of two
      When the octopus grabs at the figures of Anne
      And the referee rolls 3
      And the referee rolls 4
      Then Anne has 1 figure seized

    Scenario: Read as rolling high
      Given the table reads piratewars.octopus.grab-roll as three-or-more
      When the octopus grabs at the figures of Anne
      And the referee rolls 3
      And the referee rolls 6
      Then Anne has 2 figures seized

    Scenario: From a launch, whose crew strike back
      Given Marie has launch 1 under way
      And Marie has 3 figures at launch 1
      When the octopus grabs at the figures of Marie at launch 1
      And the referee rolls 1
      And the referee rolls 6
      And Marie attacks the octopus from launch 1 with an axe with target 3
      And Marie rolls 2
      And a seized figure of Marie misses and is eaten
      Then the octopus has lost 1 tentacle
      And Marie has 2 figures at launch 1
      And Marie has 10 figures at the deck

  @piratewars.octopus.last-defiance
  Rule: A seized figure who still has his action may strike the tentacle with a blade, and a hit frees him.

    Background:
      Given Anne has 1 figure seized

    Scenario: Free
      When a seized figure of Anne strikes with a sword with target 3
      And Anne rolls 2
      Then Anne has 0 figures seized
      And Anne has 0 crew struck off

    Scenario: With no action left he is lost
      When Anne moves 14 figures 1 dot about the deck
      And a seized figure of Anne strikes with a sword with target 3
      Then the move is refused under piratewars.tasks.action-available
      When the next turn begins
      Then Anne has 1 crew struck off

    Scenario: Read as being held for a turn
      Given the table reads piratewars.octopus.seized-without-action as held-a-turn
      When the next turn begins
      Then Anne has 0 crew struck off
      When the next turn begins
      Then Anne has 1 crew struck off

  @piratewars.octopus.eaten
  Rule: A seized figure whose blow misses is eaten.

    Scenario: A miss
      Given Anne has 1 figure seized
      When a seized figure of Anne strikes with an axe with target 3
      And Anne rolls 4
      Then Anne has 1 crew struck off
