Feature: Pirate Wars: rays, sharks and dolphins

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    And 3 figures of Anne fall overboard from the deck
    Given there are sharks around Anne

  @piratewars.rays.harmless
  Rule: Manta rays keep to the shallows and leave swimmers alone.

    Scenario: They glide by
      Given the sea has 2 rays
      When the rays pass the swimmers of Anne
      Then Anne has 3 figures at the water

  @piratewars.rays.appear
  Rule: There are rays nearby on a roll of [1].

    Scenario: Not on a 2
      When the referee looks for rays
      And the referee rolls 2
      Then the sea has 0 rays

  @piratewars.rays.number-and-direction
  Rule: One die gives the number of rays, and another their direction.

    Scenario: Four, in direction 6
      When the referee looks for rays
      And the referee rolls 1
      And the referee rolls 4
      And the referee rolls 6
      Then the sea has 4 rays
      And the rays swim in direction 6

  @piratewars.rays.grab-on
  Rule: A sailor among sharks catches hold of a passing ray on a roll of [2].

    Background:
      Given the sea has 1 ray

    Scenario Outline: At or under
      When a swimmer of Anne grabs a ray 5 dots away
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 1    | succeeded |
        | 2    | succeeded |
        | 3    | failed    |

    Scenario: Read as a 2 alone
      Given the table reads piratewars.creatures.two-on-dice as exactly-two
      When a swimmer of Anne grabs a ray 5 dots away
      And Anne rolls 1
      Then Anne has failed

    Scenario: Read as 2 or more
      Given the table reads piratewars.creatures.two-on-dice as two-or-more
      When a swimmer of Anne grabs a ray 5 dots away
      And Anne rolls 6
      Then Anne has succeeded

  @piratewars.rays.reach
  Rule: A ray can be caught from no more than [12] dots away.

    Scenario: Just out of reach
      Given the sea has 1 ray
      When a swimmer of Anne grabs a ray 13 dots away
      Then the move is refused under piratewars.rays.reach
      When a swimmer of Anne grabs a ray 12 dots away
      And Anne rolls 2
      Then Anne has succeeded

  @piratewars.rays.ride
  Rule: A ray always takes its rider to the shallows by some land, and then goes back to sea.

    Scenario: Ashore
      Given the sea has 1 ray
      When a swimmer of Anne grabs a ray 5 dots away
      And Anne rolls 2
      Then Anne has 1 figure at the shore

  @piratewars.sharks.white-appetite
  Rule: A white shark can eat [2] sailors in a turn.

    Scenario: The third waits
      Given Anne is stalked by 1 white shark
      When the white shark eats 2 swimmers of Anne
      Then Anne has 1 figure at the water
      When the white shark eats 1 swimmer of Anne
      Then the move is refused under piratewars.sharks.white-appetite

  @piratewars.sharks.white-appears
  Rule: When sharks appear, there is a white shark among them on a roll of [1].

    Scenario Outline: The first die
      When sharks gather around Anne
      And the referee rolls <face>
      And the referee rolls 6
      Then Anne is stalked by <count> white sharks

      Examples:
        | face | count |
        | 1    | 1     |
        | 2    | 0     |

  @piratewars.sharks.one-white
  Rule: A group of sharks has only one white shark.

    Scenario: Only the sawtooth is rolled for
      Given Anne is stalked by 1 white shark
      When sharks gather around Anne
      And the referee rolls 1
      Then Anne is stalked by 1 white shark
      And Anne is stalked by a sawtooth

  @piratewars.sharks.sawtooth-cuts
  Rule: A sawtooth shark can cut a tow line, a net, a launch or a sailor in half.

    Scenario: All three kinds
      Given Anne is stalked by a sawtooth
      And Anne has launch 1 under way
      And Anne has 2 figures at launch 1
      When the sawtooth cuts a line of Anne
      And the sawtooth cuts launch 1 of Anne in half
      And the sawtooth cuts a swimmer of Anne in half
      Then Anne has launch 1 lost
      And Anne has 4 figures at the water

  @piratewars.sharks.sawtooth-appears
  Rule: When sharks appear, there is a sawtooth among them on a roll of [1].

    Scenario Outline: The second die
      When sharks gather around Anne
      And the referee rolls 6
      And the referee rolls <face>
      Then Anne is stalked by <which> sawtooth

      Examples:
        | face | which |
        | 1    | a     |
        | 2    | no    |

  @piratewars.dolphins.beside-ships
  Rule: There are always dolphins next to a ship, with no roll for them.

    Scenario: They come at once
      When the dolphins come to the swimmers of Anne
      And the referee rolls 4
      And the referee rolls 6
      Then Anne is attended by 4 dolphins

  @piratewars.dolphins.drive-off-sharks
  Rule: Dolphins drive sharks away from swimmers on a roll of [2].

    Scenario Outline: Sometimes
      When the dolphins come to the swimmers of Anne
      And the referee rolls 4
      And the referee rolls <face>
      Then there are <sharks> around Anne

      Examples:
        | face | sharks    |
        | 2    | no sharks |
        | 3    | sharks    |

    Scenario: By the result of the roll
      When the dolphins drive off the sharks around Anne
      Then there are no sharks around Anne

  @piratewars.dolphins.number
  Rule: A die gives the number of dolphins.

    Scenario: Five
      When the dolphins come to the swimmers of Anne
      And the referee rolls 5
      And the referee rolls 6
      Then Anne is attended by 5 dolphins
