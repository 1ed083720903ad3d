Feature: Boarding and crew combat

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a frigate
    And Marie is a French captain in a frigate
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne has Seamanship 3
    And Marie has Seamanship 3
    And Anne has Leadership 3
    And Marie has Leadership 3
    And Anne has found Marie
    When Anne attacks Marie
    Given the first round of the battle is over

  @merchants.base.combat-board
  Rule: A ship that chooses to board and wins the contest starts crew combat, once the round's cannon hits have landed.

    Background:
      When Anne boards
      And Marie shoots

    Scenario: Through the fire
      When Anne rolls 2 skulls
      And Marie rolls 1 skull
      And Marie rolls 3
      Then Anne has 2 crew left
      And Anne fights aboard the ship of Marie

    Scenario: The contest is lost
      When Anne rolls 0 skulls
      And Marie rolls 0 skulls
      Then Anne is not in crew combat

    Scenario: Sunk on the way
      Given Anne has 2 damage to hull
      When Anne rolls 2 skulls
      And Marie rolls 1 skull
      And Marie rolls skull
      And Anne puts a hit on hull
      Then Anne is dead
      And Marie has 1 glory

  @merchants.base.combat-board-no-crew
  Rule: If the round's cannon hits take the last crew of a ship that has won a boarding, the naval fight goes on.

    Scenario: Nobody is left to go over the side
      Given Anne has 2 damage to crew
      When Anne boards
      And Marie shoots
      And Anne rolls 2 skulls
      And Marie rolls 1 skull
      And Marie rolls 3
      Then Anne is still fighting
      And Anne is not in crew combat

  @merchants.base.damage-crew
  Rule: A ship with no crew cannot choose to board, and loses at once if it is boarded.

    Scenario: No boarding party
      Given Anne has 3 damage to crew
      When Anne boards
      Then the move is refused under merchants.base.damage-crew

    Scenario: No defenders
      Given Marie has 3 damage to crew
      When Anne boards
      And Marie shoots
      And Anne rolls 1 skull
      And Marie rolls 0 skulls
      Then Marie is dead
      And Anne has 20 gold

  @merchants.base.crew-round
  Rule: In each round of crew combat both captains roll Leadership, and each skull kills [1] of the enemy's crew.
    Nobody can flee.

    Background:
      Given Anne fights aboard the ship of Marie

    Scenario: One round
      When Anne rolls 1 skull
      And Marie rolls 2 skulls
      Then Marie has 2 crew left
      And Anne has 1 crew left

    Scenario: No way out
      When Anne flees
      Then the move is refused
      And the ruling cites merchants.base.crew-round

  @merchants.base.crew-cap
  Rule: In a round of crew combat, a captain kills no more than the crew with which he began it.

    Scenario: Three skulls, one man
      Given Anne fights aboard the ship of Marie
      And Anne has 2 damage to crew
      When Anne rolls 3 skulls
      And Marie rolls 0 skulls
      Then Marie has 2 crew left

    Scenario: Those who fall in the round still strike
      Given Anne fights aboard the ship of Marie
      When Anne rolls 2 skulls
      And Marie rolls 2 skulls
      Then Anne has 1 crew left
      And Marie has 1 crew left

  @merchants.base.crew-loser
  Rule: A captain whose crew is gone in crew combat, while the enemy has some, dies.

    Scenario: The boarded captain wins, and plunders
      Given Anne fights aboard the ship of Marie
      When Anne rolls 0 skulls
      And Marie rolls 3 skulls
      Then Anne is dead
      # Her own 10, the 10 aboard, and 5 for the bounty that the attack earned Anne.
      And Marie has 25 gold
      And Marie has 1 glory

    Scenario: An NPC is taken
      Given Anne is attacking the Dutch navy
      And the Dutch navy has Leadership 2
      And Anne fights aboard the ship of the Dutch navy
      When Anne rolls 3 skulls
      And the Dutch navy rolls 1 skull
      Then the Dutch navy is not in play
      When Anne plunders 7 gold from the navy
      Then Anne has 17 gold

  @merchants.base.crew-tie
  Rule: If both crews are wiped out together, whoever dealt more hits wins, and then the higher total of the other
    dice. If that is level too, nobody wins.

    Background:
      Given Anne fights aboard the ship of Marie
      And Anne has 1 damage to crew
      And Marie has 1 damage to crew

    Scenario: The other dice decide
      When Anne rolls skull, skull, 1
      And Marie rolls skull, skull, 4
      Then Anne is dead
      And Marie has 1 glory

    Scenario: They are asked for only now
      When Anne rolls 2 skulls
      And Marie rolls 2 skulls
      And Anne rolls a total of 3
      And Marie rolls a total of 2
      Then Marie is dead

    Scenario: Level twice
      When Anne rolls skull, skull, 2
      And Marie rolls skull, skull, 2
      Then there is no battle
      And Anne is alive
      And Marie is alive

    Scenario: Read as counting every skull
      Given the table reads merchants.base.crew-tie-hits as every-skull
      When Anne rolls skull, skull, skull
      And Marie rolls skull, skull, 1
      Then Marie is dead
      And Anne is alive

    Scenario: A third skull is no hit when two crew strike
      When Anne rolls skull, skull, skull
      And Marie rolls skull, skull, 1
      Then Anne is dead

  @merchants.base.mod-swivel
  Rule: Swivel guns fire just before crew combat, at the enemy's crew.

    Scenario: Both sides have them
      Given Anne is fitted with swivel guns
      And Marie is fitted with swivel guns
      When Anne boards
      And Marie boards
      And Anne rolls 1 skull
      And Marie rolls 0 skulls
      And Marie rolls 1, skull
      And Anne rolls 1, 2
      Then Anne has 2 crew left
      And Marie has 3 crew left

  @merchants.base.mod-swivel-dice @unconfirmed
  Rule: Swivel guns roll [2] dice, and kill at most [hits: 1] of the crew.

    Scenario: Two skulls, one hit
      Given Anne is fitted with swivel guns
      When Anne boards
      And Marie boards
      And Anne rolls 1 skull
      And Marie rolls 0 skulls
      And Anne rolls skull, skull
      Then Marie has 2 crew left

  @merchants.base.survivor
  Rule: The Survivor card lets a captain outlive his ship: he sits out the round, and starts again with [10] gold.

    Scenario: A boarder whose ship has burnt
      Given a game of Merchants & Marauders with Battle Overhaul
      And the table reads merchants.overhaul.sunk-boarder-options as survivor
      And Anne is an English captain in a frigate
      And Marie is a French captain in a sloop
      And Anne has Leadership 2
      And Marie has Leadership 2
      And Anne has 1 specialist
      And Anne is attacking Marie
      And Anne fights aboard the ship of Marie
      And the ship of Anne has sunk
      When Anne rolls 2 skulls
      And Marie rolls 0 skulls
      And Anne restarts in Nassau in a sloop
      Then Anne has 10 gold
      And Anne has 0 specialists
      And Anne is in port at Nassau
      And Anne has 1 glory

    Scenario Outline: He has no more actions in that round, whoever's turn it was
      Given a game of Merchants & Marauders with Battle Overhaul
      And the table reads merchants.overhaul.sunk-boarder-options as survivor
      And <first> is an English captain in a sloop
      And <second> is a French captain in a sloop
      And Anne has Leadership 2
      And Marie has Leadership 2
      When round 1 begins
      Given Anne is attacking Marie
      And Anne fights aboard the ship of Marie
      And the ship of Anne has sunk
      When Anne rolls 2 skulls
      And Marie rolls 0 skulls
      And Anne restarts in Nassau in a sloop
      And <next>
      Then the move is <verdict>
      And Anne is to play
      And the turn has 0 actions left

      Examples:
        | first | second | next                | verdict |
        | Anne  | Marie  | Anne leaves port    | refused |
        | Marie | Anne   | Marie ends the turn | allowed |
