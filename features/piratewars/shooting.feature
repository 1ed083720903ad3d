Feature: Pirate Wars: shots, parrots and monkeys

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper

  @piratewars.modifiers.fortress
  Rule: A musket shot at a figure in a fortress is at minus [2].

    Scenario Outline: From 4 to 2, at a fortress
      When Anne fires a musket from the deck at a figure in a fortress with target 4
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 2    | succeeded |
        | 3    | failed    |

    Scenario: A pistol is not a musket
      When Anne fires a pistol from the deck at a figure in a fortress with target 4
      And Anne rolls 4
      Then Anne has succeeded

    Scenario: A parapet adds nothing
      When Anne fires a musket from the deck at a figure in cover in a fortress with target 4
      And Anne rolls 2
      Then Anne has succeeded

    Scenario: Read as adding the parapet
      Given the table reads piratewars.modifiers.stacking as add-everything
      When Anne fires a musket from the deck at a figure in cover in a fortress with target 4
      And Anne rolls 2
      Then Anne has failed

  @piratewars.modifiers.climbing
  Rule: A shot at a figure who is climbing a wall is at plus [1].

    Scenario Outline: From 3 to 4, at a climber
      When Anne fires a musket from the deck at a figure on a wall with target 3
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 4    | succeeded |
        | 5    | failed    |

  @piratewars.modifiers.building
  Rule: A shot at a figure in a building is at minus [2].

    Scenario Outline: From 4 to 2, at a house
      When Anne fires a musket from the deck at a figure in a building with target 4
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 2    | succeeded |
        | 3    | failed    |

  @piratewars.modifiers.cover
  Rule: A shot at a figure behind cargo, barrels, a parapet or the like is at minus [1].

    Scenario Outline: From 4 to 3, at a barrel
      When Anne fires a musket from the deck at a figure in cover with target 4
      And Anne rolls <face>
      Then Anne has <result>

      Examples:
        | face | result    |
        | 3    | succeeded |
        | 4    | failed    |

    Scenario: A volley's dice are given at once
      When Anne fires 4 muskets at figures in cover with target 4
      And Anne rolls 1, 3, 4, 6
      Then Anne has 10 actions left at the deck
      And the ruling cites piratewars.modifiers.cover

    Scenario: Shots that are rolled on the floor
      When Anne fires 2 muskets from the deck at figures in cover
      And Anne fires 1 pistol from the deck at figures in cover
      Then Anne has 11 actions left at the deck
      And the ruling cites piratewars.modifiers.cover

  @piratewars.parrots.in-the-face
  Rule: A parrot in an opposing figure's face puts that figure at minus [1] for everything, morale checks too.

    Scenario: The one figure, for the one turn
      When Marie sends a parrot at Anne
      And the pestered figure of Anne tests at the deck with target 3
      And Anne rolls 3
      Then Anne has failed
      When the pestered figure of Anne fires a pistol from the deck at a figure in the open with target 3
      And Anne rolls 2
      Then Anne has succeeded
      When Anne tests at the deck with target 3
      And Anne rolls 3
      Then Anne has succeeded
      When the next turn begins
      Then no parrot is at a figure of Anne

    Scenario: A stunt, and a blow at the octopus
      Given the octopus is hunting
      When Marie sends a parrot at Anne
      And the pestered figure of Anne tries a stunt at the deck needing 4
      And Anne rolls 4
      Then Anne has failed
      When Anne sends a parrot at Marie
      And the pestered figure of Marie attacks the octopus with a sword with target 3
      And Marie rolls 3
      Then the octopus has lost 0 tentacles

  @piratewars.monkeys.almost-anything
  Rule: A monkey may try almost anything, at a roll that the referee sets.

    Scenario: Fired from a cannon
      When a monkey of Anne tries a stunt needing 6
      And Anne rolls 6
      Then Anne has succeeded
      And Anne has 14 actions left at the deck
