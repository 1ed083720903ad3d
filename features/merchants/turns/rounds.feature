Feature: Simultaneous Turns: tokens, phases and waiting

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns
    And Anne is an English captain in a sloop
    And Anne is at sea off Nassau
    And Anne has Scouting 2
    And Marie is a French captain in a flute
    And Marie is in port at Tortuga
    When round 2 begins

  @merchants.turns.die-starts
  Rule: The turn die shows [1] as a round begins.

    Scenario: The first action
      Then the turn die shows 1
      And nobody is to play

    Scenario: The next round starts over
      When the action ends
      And the action ends
      And the action ends
      And round 3 begins
      Then the turn die shows 1

    Scenario: Naming a later round starts it from its first action
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Havana against the wind
      And Marie ends the turn
      And the action ends
      Given it is round 3
      Then the turn die shows 1
      When Anne lays a scout token
      And Marie lays a port token
      Then it is the port phase

  @merchants.turns.secret-token
  Rule: For each action every player lays one token face down, and may do only what it shows.

    Scenario: A token is laid in secret
      When Anne lays a move token
      Then Anne has a move token face down
      And Anne has no token ready

    Scenario: One token each
      When Anne lays a move token
      And Anne lays a scout token
      Then the move is refused under merchants.turns.secret-token

    Scenario: A move token does not scout
      When Anne lays a move token
      And Marie lays a move token
      And Anne scouts for a merchant
      Then the move is refused under merchants.turns.secret-token

    Scenario: A token pays for one move
      When Anne lays a move token
      And Marie lays a wait token
      And Anne sails to Havana
      And Anne sails to Nassau
      Then the move is refused under merchants.turns.secret-token

    Scenario: A player who has ended the turn is not waited for
      When Marie ends the turn
      And Anne lays a move token
      Then Anne has a move token ready

  @merchants.turns.storm
  Rule: In a storm, a ship at sea lays no token for the round's first action.

    Scenario: At sea, the first action is lost
      When a storm breaks
      And Anne lays a move token
      Then the move is refused under merchants.turns.storm

    Scenario: In port it is not, and the second action is everyone's
      When a storm breaks
      And Marie lays a move token
      And Marie leaves port
      And Anne lays a move token
      Then the turn die shows 2
      And Anne has a move token face down

    Scenario: With everyone at sea, play goes on to the second action
      Given Marie is at sea off Tortuga
      When a storm breaks
      And Anne lays a move token
      Then the turn die shows 2

    Scenario: A storm that is entered before its round begins
      When Anne ends the turn
      And Marie ends the turn
      And a storm breaks
      And round 3 begins
      And Anne lays a move token
      Then the move is refused under merchants.turns.storm

    Scenario: The free move is no action, and is not lost
      When a storm breaks
      And Marie lays a move token
      And Anne sails to Havana with the wind
      Then Anne is at sea off Havana

  @merchants.turns.reveal
  Rule: The tokens are turned over together, as soon as the last is laid.

    Scenario: Nobody acts before then
      When Anne lays a move token
      And Anne sails to Havana
      Then the move is refused under merchants.turns.reveal

    Scenario: The last token reveals them all
      When Anne lays a move token
      And Marie lays a port token
      Then Anne has a move token ready
      And Marie has a port token ready

    Scenario: The dead are not waited for
      When Anne lays a move token
      And Marie dies
      Then Anne has a move token ready

    Scenario: A new captain waits for the next round, and is then waited for
      When Marie dies
      And Marie starts in Tortuga as a French captain in a flute
      Then the move is refused under merchants.base.death-return
      When Anne ends the turn
      And round 3 begins
      And Anne lays a move token
      Then the tokens are being laid
      When Marie starts in Tortuga as a French captain in a flute
      And Marie lays a port token
      Then the tokens are face up

  @merchants.turns.phase-order
  Rule: Tokens are resolved by kind: port, scout, visit, raid, move, and last of all wait.

    Scenario: A move waits for the port phase
      When Anne lays a move token
      And Marie lays a port token
      And Anne sails to Havana
      Then the move is refused under merchants.turns.phase-order

    Scenario: A pass moves the phase on
      When Anne lays a move token
      And Marie lays a port token
      And Marie passes
      Then it is the move phase

    Scenario: Playing on closes a port action
      When Anne lays a move token
      And Marie lays a port token
      And Marie buys hammocks
      And Anne sails to Havana
      And Marie asks for a rumor
      Then the move is refused under merchants.base.action-port

    Scenario: A captain who is attacked keeps the token
      Given Marie is at sea off Nassau
      When Anne lays a scout token
      And Marie lays a move token
      And Anne scouts for Marie
      And Anne rolls 1 skull
      And Anne attacks Marie
      And Marie escapes
      And Marie sails to Havana
      Then Marie is at sea off Havana

    Scenario: Read the other way, the battle uses it up
      Given the table reads merchants.turns.action-after-battle as loses-action
      And Marie is at sea off Nassau
      When Anne lays a scout token
      And Marie lays a move token
      And Anne scouts for Marie
      And Anne rolls 1 skull
      And Anne attacks Marie
      And Marie escapes
      Then Marie has no token ready

    Scenario: A death leaves the way open
      Given Marie is at sea off Nassau
      When Anne lays a scout token
      And Marie lays a move token
      And Anne scouts for Marie
      And Anne rolls 1 skull
      And Anne attacks Marie
      And Anne sinks Marie
      And Anne lays a move token
      Then Anne has a move token ready
      And the turn die shows 2

  @merchants.turns.visit
  Rule: A visit token pays for a visit to a location.

    Background:
      Given there is a town off Nassau

    Scenario: The town is visited
      When Anne lays a visit token
      And Marie lays a move token
      And Anne visits the town
      Then Anne is visiting the town

    Scenario: It does not pay for a raid
      When Anne lays a visit token
      And Marie lays a move token
      And Anne raids the town
      Then the move is refused under merchants.turns.secret-token

  @merchants.turns.visit-captain
  Rule: A visit token may be spent on a willing captain in the same sea-zone instead.

    Scenario: Two captains meet
      Given Marie is at sea off Nassau
      When Anne lays a visit token
      And Marie lays a move token
      And Anne visits Marie
      Then Anne is visiting Marie
      And Marie has a move token ready

    Scenario: Not from another sea-zone
      When Anne lays a visit token
      And Marie lays a move token
      And Anne visits Marie
      Then the move is refused under merchants.turns.visit-captain

  @merchants.turns.wait-cancel
  Rule: In the wait phase, a waiting player may take the token back and give up the action.

    Scenario: The wait is cancelled
      When Anne lays a wait token
      And Marie lays a move token
      And Marie leaves port
      And Anne passes
      Then Anne has cancelled a wait
      And Anne has no token ready

    Scenario: Not while others have yet to move
      When Anne lays a wait token
      And Marie lays a move token
      And Anne passes
      Then the move is refused under merchants.turns.wait-cancel

  @merchants.turns.wait-new-token
  Rule: In the wait phase, a waiting player may lay another token face down instead.

    Scenario: A second token
      When Anne lays a wait token
      And Marie lays a wait token
      And Anne lays a move token
      Then Anne has a move token face down
      And the turn die shows 1

    Scenario: A wait after a wait
      When Anne lays a wait token
      And Marie lays a wait token
      And Anne lays a wait token
      Then the text is silent

  @merchants.turns.wait-cancel-first
  Rule: Waits are cancelled before any new token is laid.

    Background:
      When Anne lays a wait token
      And Marie lays a wait token

    Scenario: Too late to cancel
      When Anne lays a move token
      And Marie passes
      Then the move is refused under merchants.turns.wait-cancel-first

    Scenario: In time to cancel
      When Marie passes
      And Anne lays a move token
      Then Anne has a move token ready

  @merchants.turns.wait-reveal
  Rule: The new tokens are turned over together, and go through the phases again.

    Background:
      When Anne lays a wait token
      And Marie lays a wait token
      And Anne lays a move token

    Scenario: One new token is not yet revealed
      When Anne sails to Havana
      Then the move is refused under merchants.turns.wait-reveal

    Scenario: Nor does anyone slip away on the wind meanwhile
      When Anne sails to Havana with the wind
      Then the move is refused under merchants.turns.wait-reveal

    Scenario: Port still comes before move
      When Marie lays a port token
      Then it is the port phase
      And Anne has a move token ready

  @merchants.turns.wait-interrupt
  Rule: At any moment, a waiting player may add a token whose own phase is over. It is resolved at once.

    Background:
      When Anne lays a wait token
      And Marie lays a move token

    Scenario: A scout in the move phase
      When Anne lays a scout token
      Then Anne has a scout token ready
      And it is the scout phase

    Scenario: One added token does not bring its phase back for another
      Given Piet is a Dutch captain in a sloop
      And Piet is at sea off Nassau
      And Piet has a wait token ready
      When Anne lays a scout token
      And Piet lays a visit token
      Then Piet has a visit token ready

    Scenario: The move phase is not over
      When Anne lays a move token
      Then the move is refused under merchants.turns.wait-interrupt

  @merchants.turns.intercept-example
  Rule: So a waiting player can scout for a ship that is only passing through.

    Scenario: Caught between the free move and the move token
      Given Marie is at sea off Havana
      When Anne lays a wait token
      And Marie lays a move token
      And Marie sails to Nassau with the wind
      And Anne lays a scout token
      And Marie sails to Havana
      Then the move is refused under merchants.turns.phase-order
      When Anne scouts for Marie
      And Anne rolls 1 skull
      And Anne attacks Marie
      Then Anne is attacking Marie

    Scenario: Two who waited both intercept, and the higher roll goes first
      Given Marie is at sea off Havana
      And Piet is a Dutch captain in a sloop
      And Piet is at sea off Nassau
      And Piet has Scouting 2
      When Anne lays a wait token
      And Piet lays a wait token
      And Marie lays a move token
      And Marie sails to Nassau with the wind
      And Anne lays a scout token
      And Piet lays a scout token
      And Anne scouts for Marie
      And Anne rolls 1 skull
      And Piet scouts for Marie
      And Piet rolls 2 skulls
      And Anne attacks Marie
      Then the move is refused under merchants.turns.scout-order

    Scenario: An NPC's find does not shut the waiting player out
      Given Marie is at sea off Havana
      And the small pirate is at sea off Nassau
      And the small pirate has Scouting 2
      When Anne lays a wait token
      And Marie lays a move token
      And Marie sails to Nassau with the wind
      And the small pirate scouts for Marie
      And the small pirate rolls 1 skull
      And Anne lays a scout token
      Then Anne has a scout token ready

    Scenario: Gone before the token is added
      Given Marie is at sea off Havana
      When Anne lays a wait token
      And Marie lays a move token
      And Marie sails to Nassau with the wind
      And Marie sails to Havana
      And Anne lays a scout token
      And Anne scouts for Marie
      Then Anne has found nobody

  @merchants.turns.next-action
  Rule: After the wait phase the die is turned up by one, and all is repeated until the actions run out.

    Scenario: The next token turns the die
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Havana
      And Marie leaves port
      And Marie lays a move token
      Then the turn die shows 2

    Scenario: Not while a token is unused
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Havana
      And Anne lays a move token
      Then the move is refused under merchants.turns.next-action

    Scenario: There is no fourth action
      When the action ends
      And the action ends
      And Anne lays a move token
      And Marie lays a move token
      And Anne passes
      And Marie passes
      And Anne lays a move token
      Then the move is refused under merchants.turns.next-action

    Scenario: The next round waits for this one
      When round 3 begins
      Then the move is refused under merchants.base.round-order

    Scenario: The game ends with the round
      When Anne gains 10 glory
      And Anne announces victory
      And the action ends
      And the action ends
      Then the game is not over
      When the action ends
      Then Anne has won

    Scenario: A round with nobody left alive still ends
      When Anne dies
      And Marie dies
      And the action ends
      And round 3 begins
      Then the move is allowed

    Scenario: A round that everyone leaves early owes nothing to the next
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Havana against the wind
      And Anne ends the turn
      And Marie ends the turn
      And round 3 begins
      And Anne lays a move token
      Then the move is allowed
