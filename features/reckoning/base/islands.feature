Feature: Islands

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Marie is at island 1
    And Anne has 3 influence
    And Marie has 3 influence

  @reckoning.base.influence @unconfirmed
  Rule: An influence puts a cube in the lowest empty slot of the ship's island.
    On a full track, it replaces the lowest cube of a rival whom the player picks.

    Scenario: From the bottom
      When Anne places a cube
      And Marie places a cube
      Then the first cube on island 1 belongs to Anne
      And the second cube on island 1 belongs to Marie
      And Anne has 2 influence

    Scenario: A full track
      When Anne places a cube
      And Marie places a cube
      And Anne places a cube
      And Marie places a cube
      Then the move is refused under reckoning.base.influence
      When Marie places a cube over Anne
      Then the first cube on island 1 belongs to Marie
      And the third cube on island 1 belongs to Anne

    Scenario: Nothing is replaced while there is room
      When Anne places a cube
      And Marie places a cube over Anne
      Then the move is refused under reckoning.base.influence

    Scenario: With no influence
      When the turn ends
      And Anne places a cube
      Then the move is refused under reckoning.base.influence

    Scenario: Several cubes in one line
      When Anne places 2 cubes
      And Marie places 3 cubes
      Then Marie has 3 cubes on island 1
      And Marie has 0 influence

    Scenario: The empty slot goes first, and then the rival who is named
      Given Anne has 2 cubes on island 1
      When Marie places 2 cubes over Anne
      Then Anne has 1 cube on island 1
      And the third cube on island 1 belongs to Marie

    Scenario: All of them or none
      Given Anne has 1 influence
      When Anne places 2 cubes
      Then the move is refused under reckoning.base.influence
      And island 1 has 0 cubes on its track

  @reckoning.base.cube-supply @unconfirmed
  Rule: A player has [30] cubes, and no source says what one who has placed them all may do.
    That number was seen only for a prototype.

    Scenario: The last cube, and one more
      Given Anne has 29 permanent cubes on island 2
      When Anne places a cube
      And Anne places a cube
      Then the text is silent

  @reckoning.base.control @unconfirmed
  Rule: Placing a cube that wins control of an island adds [1] permanent cube.
    Control takes more cubes than any one rival has there, and more than there are empty slots. Permanent cubes count.

    Scenario: One cube against two empty slots
      When Anne places a cube
      Then nobody controls island 1
      And Anne has 0 permanent cubes on island 1

    Scenario: Two against one
      When Anne places a cube
      And Anne places a cube
      Then Anne controls island 1
      And Anne has 1 permanent cube on island 1
      When Anne places a cube
      Then Anne has 1 permanent cube on island 1

    Scenario: Taken in one line, and then said again
      When Anne takes control
      And Anne adds a permanent cube
      Then Anne has 2 cubes on island 1
      And Anne has 1 permanent cube on island 1

  @reckoning.base.build @unconfirmed
  Rule: An island's controller may build one fort, one garrison and one outpost there.

    Scenario: One of a kind
      When Anne places a cube
      And Anne places a cube
      And Anne builds a fort
      Then island 1 has a fort
      When Anne builds a fort
      Then the move is refused under reckoning.base.build

    Scenario: While the ship is elsewhere
      When Anne places 2 cubes
      And Anne sails to the harbor
      And Anne builds a garrison on island 1
      And Anne produces 2 coins on island 1
      Then island 1 has a garrison
      And island 1 holds 2 coins

    Scenario: They stay when the island changes hands
      When Anne places 2 cubes
      And Anne builds an outpost
      And Marie places 3 cubes
      Then Marie controls island 1
      And island 1 has an outpost

    Scenario: They are removed, if read that way
      Given the table reads reckoning.base.whose-buildings as removed
      When Anne places 2 cubes
      And Anne builds an outpost
      And Marie places 3 cubes
      Then island 1 has no outpost

    Scenario: Not without control
      When Anne builds an outpost
      Then the move is refused under reckoning.base.build

  @reckoning.base.fort-bars-influence @unconfirmed
  Rule: A fort keeps rivals' cubes off its island.

    Background:
      When Anne places a cube
      And Anne places a cube
      And Anne builds a fort

    Scenario: A rival
      When Marie places a cube
      Then the move is refused under reckoning.base.fort-bars-influence

    Scenario: Its owner
      When Anne places a cube
      Then island 1 has 3 cubes on its track

  @reckoning.base.garrison-fires @unconfirmed
  Rule: A garrison deals [1] damage to a rival's ship that enters.

    Background:
      When Anne places a cube
      And Anne places a cube
      And Anne builds a garrison

    Scenario: A rival comes back
      When Marie sails to the open sea
      And Marie sails to island 1
      Then Marie has 1 damage

    Scenario: Its owner comes back
      When Anne sails to the open sea
      And Anne sails to island 1
      Then Anne has 0 damage

  @reckoning.base.produce @unconfirmed
  Rule: An island's controller produces goods onto it.

    Scenario: Two cargo
      When Anne places a cube
      And Anne places a cube
      And Anne produces 2 cargo
      Then island 1 holds 2 cargo

  @reckoning.base.transfer
  Rule: A ship loads and unloads in the harbor and at its owner's islands.
    At an island that nobody controls, it only unloads.

    Background:
      Given Anne has 2 cargo aboard

    Scenario: In the harbor
      When Anne sails to the harbor
      And Anne unloads 2 cargo
      And Anne loads 3 coins
      Then Anne has 2 cargo in the harbor
      And Anne has 12 coins in the harbor
      And Anne has 3 coins aboard
      And Anne has 0 cargo aboard

    Scenario: At nobody's island
      When Anne unloads 1 cargo
      Then island 1 holds 1 cargo
      When Anne loads 1 cargo
      Then the move is refused under reckoning.base.transfer

    Scenario: At a rival's
      When Marie places a cube
      And Marie places a cube
      And Anne unloads 1 cargo
      Then the move is refused under reckoning.base.transfer
