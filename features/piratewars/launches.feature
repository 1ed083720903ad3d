Feature: Pirate Wars: launches

  Background:
    Given a game of Pirate Wars
    When Anne joins the game
    And Marie joins the game
    And Anne places the Skull's Eye Schooner
    And Marie places the Caribbean Clipper
    And Anne deploys launch 1

  @piratewars.launches.one-per-eight
  Rule: A ship has one launch for every [8] figures of her crew.

    Scenario: Thirty-four have four
      When Anne loses 10 figures at the berths
      And Anne deploys launch 4
      Then Anne has launch 4 alongside
      When Anne deploys launch 5
      Then the move is refused under piratewars.launches.one-per-eight

    Scenario: Read as rounding up
      Given the table reads piratewars.launches.launch-count as starting-round-up
      When Anne deploys launch 5
      Then Anne has launch 5 alongside

    Scenario: Read as counting those aboard now
      Given the table reads piratewars.launches.launch-count as current-crew
      When Anne loses 10 figures at the berths
      And Anne deploys launch 4
      Then the move is refused under piratewars.launches.one-per-eight

    Scenario: A prize of twenty-two brings two more
      When Anne captures the ship of Marie
      And Anne boards the ship of Marie with 6 figures
      And the next turn begins
      And the task phase begins
      And Anne deploys a launch from the ship of Marie
      And Anne deploys a launch from the ship of Marie
      Then Anne has launch 6 alongside
      When Anne deploys a launch from the ship of Marie
      Then the move is refused

  @piratewars.launches.cargo
  Rule: A launch can carry treasure, figures, cannon, spare sails and supplies.

    Scenario: Stores
      Given Anne has 1 bale of supplies at the deck
      When Anne carries a bale of supplies from the deck to launch 1
      Then Anne has 1 bale of supplies at launch 1

  @piratewars.launches.escape-aground
  Rule: A crew can leave a grounded ship by launch.

    Scenario: Off the reef
      When Anne runs aground
      And Anne deploys launch 2
      And Anne boards launch 2 with 7 figures from the deck
      And Anne rows launch 2 away
      Then Anne has launch 2 under way

  @piratewars.launches.departure-delay
  Rule: A launch cannot leave a beach or a dock until the turn after the last figure got in.

    Scenario: A turn's wait
      Given Anne has launch 1 beached
      And Anne has 3 figures at the shore
      When Anne boards launch 1 with 3 figures from the shore
      And Anne rows launch 1 away
      Then the move is refused under piratewars.launches.departure-delay
      When the next turn begins
      And the task phase begins
      And Anne rows launch 1 away
      And Anne brings launch 1 alongside
      Then Anne has launch 1 alongside

  @piratewars.launches.capacity
  Rule: A launch holds [7] figures.

    Scenario: No room for an eighth
      When Anne boards launch 1 with 7 figures from the deck
      And Anne boards launch 1 with 1 figure from the deck
      Then the move is refused under piratewars.launches.capacity

  @piratewars.launches.chest-space
  Rule: A chest or a barrel takes the room of [2] figures in a launch.

    Scenario: A chest and five
      Given Anne has 1 chest at the deck
      When Anne carries a chest from the deck to launch 1
      And Anne boards launch 1 with 5 figures from the deck
      And Anne boards launch 1 with 1 figure from the deck
      Then the move is refused under piratewars.launches.capacity

  @piratewars.launches.cannon-space
  Rule: A cannon takes the room of [4] figures in a launch.

    Scenario: The fourth loader stays behind
      When Anne carries a cannon from the deck to launch 1
      And Anne boards launch 1 with 3 figures from the deck
      And Anne boards launch 1 with 1 figure from the deck
      Then the move is refused under piratewars.launches.capacity

  @piratewars.tasks.board-launch
  Rule: Getting into a launch takes a figure's turn.

    Scenario: Nothing more this turn
      When Anne boards launch 1 with 3 figures from the deck
      Then Anne has 3 figures at launch 1
      And Anne has 0 actions left at launch 1

    Scenario: One that is sunk leaves them swimming
      When Anne moves 3 figures to the launch
      And Anne loses launch 1
      Then Anne has 3 figures at the water

  @piratewars.tasks.beach-launch
  Rule: Docking or beaching a launch takes [1] figure for a turn.

    Scenario: One of three
      Given Anne has launch 1 under way
      And Anne has 3 figures at launch 1
      When Anne beaches launch 1
      Then Anne has launch 1 beached
      And Anne has 2 actions left at launch 1

  @piratewars.tasks.fire-while-beaching
  Rule: Everyone in a launch that is docking or beaching can still fire a musket or a pistol.

    Scenario: The one at the oars fires too, once
      Given Anne has launch 1 under way
      And Anne has 1 figure at launch 1
      When Anne beaches launch 1
      And Anne fires a pistol from launch 1 at a figure in the open with target 3
      And Anne rolls 1
      Then Anne has succeeded
      When Anne fires a pistol from launch 1 at a figure in the open with target 3
      Then the move is refused under piratewars.tasks.action-available

    Scenario: The shot may come first
      Given Anne has launch 1 under way
      And Anne has 1 figure at launch 1
      When Anne fires a pistol from launch 1 at a figure in the open with target 3
      And Anne rolls 1
      And Anne beaches launch 1
      Then Anne has launch 1 beached
      When Anne fires a pistol from launch 1 at a figure in the open with target 3
      Then the move is refused under piratewars.tasks.action-available
