Feature: Pirate Wars: Peter Pan

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    And Peter Pan flies in
    And the referee rolls 1

  @piratewars.peter-pan.random-ship
  Rule: In each turn Peter Pan flies to the rigging of a ship at random.

    Scenario: After the roll for the octopus
      Then Peter Pan is in the rigging of Anne
      When the next turn begins
      And the referee rolls 6
      And the referee rolls 2
      Then Peter Pan is in the rigging of Marie

    Scenario: He does not go down with her
      When Marie sinks the ship of Anne
      Then Peter Pan is in no rigging
      When the next turn begins
      And the referee rolls 6
      Then Peter Pan is in the rigging of Marie

    Scenario: By the result of the roll
      When Peter Pan lands on the ship of Marie, catching up
      Then Peter Pan is in the rigging of Marie

  @piratewars.peter-pan.distraction
  Rule: Every action aboard the ship where Peter Pan sits is at minus [1].

    Scenario Outline: A target of 3
      When <player> fires a musket from the deck at a figure in the open with target 3
      And <player> rolls <face>
      Then <player> has <result>

      Examples:
        | player | face | result    |
        | Anne   | 3    | failed    |
        | Anne   | 2    | succeeded |
        | Marie  | 3    | succeeded |

    Scenario: The referee is told of it for a cannon and a grapple
      When Anne fires a cannon
      Then the ruling cites piratewars.peter-pan.distraction
      When Anne grapples Marie
      Then the ruling cites piratewars.peter-pan.distraction
      When Marie fires a cannon
      Then the ruling does not cite piratewars.peter-pan.distraction

    Scenario Outline: Boarders go by the deck that they stand on
      Given <player> has 2 figures at the deck of <host>
      When <player> fires a pistol from the deck of <host> at a figure in the open with target 3
      And <player> rolls 3
      Then <player> has <result>

      Examples:
        | player | host  | result    |
        | Marie  | Anne  | failed    |
        | Anne   | Marie | succeeded |

  @piratewars.peter-pan.untouchable-aboard
  Rule: Nothing that is done aboard the ship where Peter Pan sits can touch him.

    Scenario: Her own guns
      When Anne hits Peter Pan critically with a cannon
      Then the move is refused under piratewars.peter-pan.untouchable-aboard

    Scenario: Her prize is another ship
      When Anne captures the ship of Marie
      Given Anne has 2 figures at the deck of Marie
      When Anne misses Peter Pan with a cannon aboard the ship of Marie
      And Anne hits Peter Pan critically with a cannon aboard the ship of Marie
      Then Anne has eliminated Peter Pan

  @piratewars.peter-pan.monkeys
  Rule: A monkey may perhaps get at Peter Pan on its own ship, if the referee says so.

    Scenario: The text leaves it open
      When a monkey of Anne goes for Peter Pan needing 5
      Then the text is silent
      Given monkeys can reach Peter Pan
      When a monkey of Anne goes for Peter Pan needing 5
      And Anne rolls 5
      Then Anne has succeeded

  @piratewars.peter-pan.critical-hit
  Rule: Only a critical hit from a cannon that is aimed at him eliminates Peter Pan.

    Scenario: An ordinary hit, and then a critical one
      When Marie hits Peter Pan with a cannon
      Then nobody has eliminated Peter Pan
      When Marie hits Peter Pan critically with a cannon
      Then Marie has eliminated Peter Pan

  @piratewars.peter-pan.on-enemy-ship
  Rule: A shot at Peter Pan on an enemy's ship cannot damage that ship.

    Scenario: A miss is only a miss
      When Marie misses Peter Pan with a cannon, and does 1 HF of damage
      Then the move is refused under piratewars.peter-pan.on-enemy-ship
      When Marie misses Peter Pan with a cannon
      Then Anne has 6 HF

  @piratewars.peter-pan.on-friendly-ship
  Rule: A miss at Peter Pan on a friend's ship is likelier to damage the friend, by as much as the referee rules.

    Scenario: He has placed himself well
      Given Marie is friendly to Anne
      When Marie misses Peter Pan with a cannon, and does 1 HF of damage
      Then Anne has 5 HF

  @piratewars.peter-pan.victory-point
  Rule: Eliminating Peter Pan is worth [1] more point.

    Scenario: At the end of the round
      When Marie hits Peter Pan critically with a cannon
      And the round is scored
      Then Marie has scored 1 point
