Feature: Pirate Wars: an evening of which only part is entered

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    And the next turn begins

  Scenario: The task phase, a reloading and a turn are assumed
    When Anne fires 4 cannon, catching up
    Then it is turn 1
    When Anne fires 2 cannon, catching up
    Then it is turn 2
    And Anne has 2 cannon to reload

  Scenario: A launch, its crew and its treasure are assumed
    When Anne beaches the launch, catching up
    And Anne carries 2 chests to the launch, catching up
    Then Anne has 2 chests at launch 1
    And Anne stands at 2 points

  Scenario: A launch still holds seven
    When Anne moves 8 figures to the launch, catching up
    Then the move is refused under piratewars.launches.capacity

  Scenario: Those who have moved still cannot reload
    When Anne moves 14 figures, catching up
    And Anne reloads 1 cannon, catching up
    Then the move is refused under piratewars.tasks.no-moving-reload

  Scenario: A ship has no more cannon than her sheet gives
    When Anne fires 5 cannon, catching up
    Then the move is refused

  Scenario: A base and a second ship are entered late
    When Marie places Eldorado Fortress, catching up
    And Marie places the Renegade Runner, catching up
    Then Marie II is in the fleet of Marie
    And Marie II has 3 HF
    And it is turn 1

  Scenario: A prize crew is assumed, and a dock is not
    When Anne captures the Caribbean Clipper
    And Anne sails at 2 SF aboard the ship of Marie, catching up
    Then Marie is sailing at 2 SF
    When Anne places a small base, catching up
    And Anne repairs the hull with 10 figures, catching up
    Then the move is refused under piratewars.repair.dock-and-crane

  Scenario: The creatures are entered by what they do
    When the octopus seizes 2 figures of Marie, catching up
    And a seized figure of Marie misses and is eaten, catching up
    And Anne hits the octopus with a cannon
    And the white shark eats 2 swimmers of Anne, catching up
    And a swimmer of Anne rides a ray, catching up
    Then the octopus is dead
    And Marie has 1 crew struck off
    And Anne has 2 crew struck off
    And Anne has 1 figure at the shore

  Scenario: A raid in short lines
    When Anne places a large fortress, catching up
    And Anne builds a dock and a crane
    And turn 4 begins
    And the task phase begins
    And Anne fires 3 cannon at Marie for 2 HF
    And Marie loses 4 figures
    And Anne reloads 6 firearms
    And Anne deploys a launch
    And Anne moves 2 figures to the shore
    And Anne finds 2 chests
    Then Marie has 2 HF
    And Marie has 4 crew struck off
    And Anne has 2 chests at the shore
    And Anne has 1 action left at the deck
    When the dolphins drive off the sharks around Marie, catching up
    And 1 figure of Marie falls overboard
    And sharks appear
    And the referee rolls 2
    And the referee rolls 2
    And the dolphins drive off the sharks
    Then there are no sharks around Marie
