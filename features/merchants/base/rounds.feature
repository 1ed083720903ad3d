Feature: Rounds, turns and actions

  Background:
    Given a game of Merchants & Marauders
    When Anne starts in Nassau as an English captain in a sloop
    And Marie starts in Tortuga as a French captain in a flute

  @merchants.base.setup-players
  Rule: The game is for [2] to [most: 4] players.

    Scenario: Two can play
      When round 1 begins
      Then it is round 1

    Scenario: So can four
      When Piet starts in Curaçao as a Dutch captain in a flute
      And Diego starts in Havana as a Spanish captain in a sloop
      And round 1 begins
      Then it is round 1

    Scenario: One cannot
      Given a game of Merchants & Marauders
      When Anne starts in Nassau as an English captain in a sloop
      And round 1 begins
      Then the move is refused under merchants.base.setup-players

    Scenario: Nor can five
      When Piet starts in Curaçao as a Dutch captain in a flute
      And Diego starts in Havana as a Spanish captain in a sloop
      And Grace starts in St. John as an English captain in a sloop
      And round 1 begins
      Then the move is refused under merchants.base.setup-players

  @merchants.base.setup-first
  Rule: The first player is drawn at random, and leads every round of the game.

    Background:
      When Marie is drawn as first player
      And round 1 begins

    Scenario: Marie leads both rounds
      Then Marie is to play
      When Marie ends the turn
      And Anne ends the turn
      And round 2 begins
      Then Marie is to play

    Scenario: There is no second draw
      When Anne is drawn as first player
      Then the move is refused under merchants.base.setup-first

  @merchants.base.round-order
  Rule: A round opens with an event, and then each player takes a turn in seating order.

    Background:
      When round 1 begins

    Scenario: Once round the table
      Then Anne is to play
      When Anne ends the turn
      Then Marie is to play
      When Marie ends the turn
      Then nobody is to play
      When the next round begins
      Then it is round 2

    Scenario: A round ends only after its last turn
      When Anne ends the turn
      And the round ends
      Then the move is refused under merchants.base.round-order
      When Marie ends the turn
      And the round ends
      Then the move is allowed

    Scenario: No new round before everyone has played
      When Anne ends the turn
      And round 2 begins
      Then the move is refused under merchants.base.round-order

    Scenario: No round is skipped
      When Anne ends the turn
      And Marie ends the turn
      And round 3 begins
      Then the move is refused under merchants.base.round-order

    Scenario: Nobody ends another's turn
      When Marie ends the turn
      Then the move is refused under merchants.base.round-order

    Scenario: A round that was only named ends after the last seat
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a flute
      And it is round 4
      And Marie is to play
      When Marie ends the turn
      Then nobody is to play

  @merchants.base.turn-actions
  Rule: A player has [3] actions, and takes them on their own turn.

    Scenario: Three moves and no fourth
      When round 1 begins
      And Anne leaves port
      And Anne sails to Havana
      And Anne sails to Port Royal
      Then the turn has 0 actions left
      When Anne enters port
      Then the move is refused under merchants.base.turn-actions

    Scenario: No acting out of turn
      When round 1 begins
      And Marie leaves port
      Then the move is refused under merchants.base.turn-actions

    Scenario: No acting between rounds
      When round 1 begins
      And Anne ends the turn
      And Marie ends the turn
      And Anne leaves port
      Then the move is refused under merchants.base.turn-actions

    Scenario: A scouting roll takes an action, and the attack none
      Given Anne is at sea off Tortuga
      And Marie is at sea off Tortuga
      And Anne has Scouting 1
      When round 1 begins
      And Anne scouts for Marie
      And Anne rolls skull
      And Anne attacks Marie
      Then the turn has 2 actions left

    Scenario: Any number of activities are one port action, once a turn
      When round 1 begins
      And Anne stashes 3 gold
      And Anne withdraws 1 gold
      Then the turn has 2 actions left
      When Anne begins a port action
      Then the move is refused under merchants.base.action-port

    Scenario: No mission is completed in another's turn
      Given Marie holds a mission
      When round 1 begins
      And Marie completes the mission
      Then the move is refused under merchants.base.turn-actions

    Scenario: A captain who is attacked may complete one by that battle
      Given Marie holds a mission
      And Anne is at sea off Tortuga
      And Marie is at sea off Tortuga
      When round 1 begins
      Given Anne has found Marie
      When Anne attacks Marie
      And Marie sinks Anne
      And Marie completes the mission
      Then Marie has 1 glory from missions

    Scenario: Naming another player ends the turn and its port action
      When round 1 begins
      And Anne stashes 1 gold
      Given Marie is to play
      Then the turn has 3 actions left
      When Anne stashes 1 gold
      Then the move is refused under merchants.base.turn-actions

    Scenario: Naming a later round gives back the actions and the port action
      When round 1 begins
      And Anne stashes 1 gold
      Given it is round 2
      Then the turn has 3 actions left
      When Anne stashes 1 gold
      Then the turn has 2 actions left

    Scenario: Naming the same round changes nothing
      When round 1 begins
      And Anne leaves port
      Given it is round 1
      Then the turn has 2 actions left

  @merchants.base.death-return
  Rule: A player whose captain has died comes back with a new one on their next turn.
    The draw may be made again if an NPC pirate is in the new captain's home waters.

    Background:
      When round 1 begins
      And Anne dies

    Scenario: Not in the turn of the death
      When Anne starts in Nassau as an English captain in a sloop
      Then the move is refused under merchants.base.death-return

    Scenario: Not in another's turn
      When Anne ends the turn
      And Anne starts in Nassau as an English captain in a sloop
      Then the move is refused under merchants.base.death-return

    Scenario: On the next turn
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      And Anne starts in Nassau as an English captain in a sloop
      Then the turn has 3 actions left

  @merchants.base.death-retire @unconfirmed
  Rule: A captain in port may give up a whole turn to retire, which has the same results as dying.

    Background:
      When round 1 begins

    Scenario: Retiring in port
      When Anne retires
      Then Anne is dead
      And the turn has 0 actions left

    Scenario: Not once the turn is under way
      When Anne stashes 1 gold
      And Anne retires
      Then the move is refused under merchants.base.death-retire

    Scenario: Not at sea
      Given Anne is at sea off Nassau
      When Anne retires
      Then the move is refused under merchants.base.death-retire
