Feature: Simultaneous Turns: when NPCs scout and heal

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns
    And Anne is an English captain in a sloop
    And Anne is at sea off Havana
    And Anne has Scouting 3
    And Marie is a French captain in a flute
    And Marie is at sea off Port Royal
    And Marie has Scouting 3
    And the Spanish navy is at sea off Havana
    And the Spanish navy has Scouting 2
    When Anne earns 1 Spanish bounty
    And Marie earns 1 Dutch bounty
    And round 2 begins

  @merchants.turns.npc-scout-phase
  Rule: NPCs scout in the scout phase, along with the players, and not as the turn begins.

    Scenario: Not before the tokens are revealed
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.turns.npc-scout-phase

    Scenario: Its find holds up the move phase
      When Anne lays a move token
      And Marie lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Anne sails to Nassau
      Then the move is refused under merchants.turns.phase-order

    Scenario: Its roll takes its place among the players'
      When Anne lays a scout token
      And Marie lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Anne scouts for a merchant
      And Anne rolls 2 skulls
      And the Spanish navy attacks Anne
      Then the move is refused under merchants.turns.scout-order

    Scenario: It can win a tie
      Given the table reads merchants.turns.highest-roll as successes-then-pips
      When Anne lays a scout token
      And Marie lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And the Spanish navy scouts first on the other dice
      And the Spanish navy attacks Anne
      Then the Spanish navy is attacking Anne

    Scenario: A storm that keeps everyone from acting does not stop it
      When a storm breaks
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

    Scenario: A higher roll that attacks it takes its find away, unless the referee gives it back
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a scout token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Marie scouts for the Spanish navy
      And Marie rolls 2 skulls
      And Marie attacks the Spanish navy
      And Marie escapes
      Then it is the move phase
      Given the Spanish navy has found Anne
      When the Spanish navy attacks Anne
      Then the Spanish navy is attacking Anne

    Scenario: Not once ships have moved
      When Anne lays a wait token
      And Marie lays a move token
      And Marie enters port
      And the Spanish navy scouts for Anne
      Then the move is refused under merchants.turns.npc-scout-phase

    Scenario: Attacked first and undamaged, it keeps its find
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a scout token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Marie scouts for the Spanish navy
      And Marie rolls 2 skulls
      And Marie attacks the Spanish navy
      And Marie escapes
      And Anne sails to Nassau
      Given the Spanish navy came out undamaged
      Then the move is refused under merchants.turns.phase-order
      When the Spanish navy attacks Anne
      Then the Spanish navy is attacking Anne

    Scenario: Attacked first and damaged, it loses its find
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a scout token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Marie scouts for the Spanish navy
      And Marie rolls 2 skulls
      And Marie attacks the Spanish navy
      And Marie escapes
      Given the Spanish navy has 1 damage to hull
      When the Spanish navy attacks Anne
      Then the move is refused under merchants.turns.damaged-npc
      When Anne sails to Nassau
      Then the Spanish navy has found nobody

    Scenario: After a battle with the dice, nothing is asked
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a scout token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      And Marie scouts for the Spanish navy
      And Marie rolls 2 skulls
      And Marie attacks the Spanish navy
      Given Marie has Seamanship 1
      And the Spanish navy has Seamanship 1
      And the first round of the battle is over
      When Marie flees
      And the Spanish navy shoots
      And Marie rolls 1 skull
      And the Spanish navy rolls 0 skulls
      Then there is no battle
      When Anne sails to Nassau
      Then the move is refused under merchants.turns.phase-order
      And the Spanish navy has found Anne

  @merchants.turns.npc-not-wait
  Rule: The scouting that follows wait tokens is for players alone.

    Background:
      When Marie ends the turn
      And Anne lays a wait token

    Scenario: No roll after the new token
      When Anne lays a scout token
      And the Spanish navy scouts for Anne
      Then the move is refused under merchants.turns.npc-not-wait

    Scenario: A waiting captain is sought in the first scout phase
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

  @merchants.turns.npc-same-captain
  Rule: In the scout phase, an NPC passes over a captain whom it has already scouted for this round.

    Background:
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 0 skulls
      And the action ends
      And Anne lays a move token
      And Marie lays a move token

    Scenario: No second try
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.turns.npc-same-captain

    Scenario: It goes on to the next on its list
      When the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

  @merchants.turns.npc-one-target
  Rule: An NPC has one roll in a scout phase, for whoever stands highest in its hunt.

    Background:
      Given Marie is at sea off Havana
      When Anne lays a move token
      And Marie lays a move token

    Scenario: Not for another nation's pirate first
      When the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.npc-one-target

    Scenario: For the pirate whom Spain wants
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

  @merchants.turns.npc-entry-scout
  Rule: An NPC also scouts whenever a captain whom it hunts, or a smuggler, enters its sea-zone.

    Scenario: A pirate sails in
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Nassau
      And Marie sails to Havana
      And the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      And the Spanish navy attacks Marie
      Then the Spanish navy is attacking Marie

    Scenario: A smuggler sails in
      Given Marie has 0 Dutch bounties
      And Marie carries 1 contraband
      When Anne lays a move token
      And Marie lays a move token
      And Anne sails to Nassau
      And Marie sails to Havana
      And the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

    Scenario: A pirate who comes back is sought again
      When Marie ends the turn
      And Anne lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 0 skulls
      And Anne sails to Nassau
      And Anne lays a move token
      And Anne sails to Havana
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

    Scenario: Read the other way, she is not
      Given the table reads merchants.turns.npc-re-entry as once-per-round
      When Marie ends the turn
      And Anne lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 0 skulls
      And Anne sails to Nassau
      And Anne lays a move token
      And Anne sails to Havana
      And the Spanish navy scouts for Anne
      Then the move is refused under merchants.turns.npc-same-captain

  @merchants.turns.npc-entry-priority
  Rule: Of two who enter together, it scouts for the one who stands higher in its hunt.

    Background:
      Given Anne is at sea off Nassau
      When Anne lays a move token
      And Marie lays a move token
      And Marie sails to Havana

    Scenario: The order in which the moves are entered does not count
      When the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.move-together
      When Anne sails to Havana
      And the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.npc-entry-priority

    Scenario: Alone, the lesser pirate is sought
      When Anne passes
      And the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

  @merchants.turns.npc-once-action
  Rule: No NPC scouts more than once in an action.

    Background:
      When Anne lays a move token
      And Marie lays a move token
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 0 skulls
      And Anne sails to Nassau
      And Marie sails to Havana

    Scenario: A pirate slips in behind another
      When the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.npc-once-action

    Scenario: The next action gives it another roll
      When Anne lays a move token
      And Marie lays a move token
      And the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

  @merchants.turns.npc-healing
  Rule: NPCs are repaired, and their crews made up, as each action ends.

    Background:
      When Anne lays a scout token
      And Marie lays a move token
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And Anne attacks the Spanish navy
      Given the Spanish navy has 1 damage to crew
      When Anne escapes

    Scenario: Whole again for the next action
      When the action ends
      Then the Spanish navy has 0 damage to crew

    Scenario: Not before
      When Marie sails to Havana
      Then the Spanish navy has 1 damage to crew

  @merchants.turns.damaged-npc
  Rule: A damaged NPC scouts for nobody.
    If a higher roll attacks it first, its own find stands only if it comes out undamaged.

    Background:
      When Anne lays a scout token
      And Marie lays a move token
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And Anne attacks the Spanish navy

    Scenario: It is enough to say that it came out damaged
      When Anne escapes
      Given the Spanish navy came out damaged
      When Marie sails to Havana
      And the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.damaged-npc

    Scenario: A pirate sails past the damaged ship
      Given the Spanish navy has 1 damage to masts
      When Anne escapes
      And Marie sails to Havana
      And the Spanish navy scouts for Marie
      Then the move is refused under merchants.turns.damaged-npc

    Scenario: Unharmed, it scouts
      When Anne escapes
      And Marie sails to Havana
      And the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

  @merchants.turns.npc-keeps-damage
  Rule: An NPC that must fight again in the same action still has its damage.

    Background:
      Given Marie is at sea off Havana
      When Anne lays a scout token
      And Marie lays a wait token
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And Anne attacks the Spanish navy
      Given the Spanish navy has 2 damage to hull
      When Anne escapes

    Scenario: A waiting captain falls on it
      When Marie lays a scout token
      And Marie scouts for the Spanish navy
      And Marie rolls 1 skull
      And Marie attacks the Spanish navy
      Then the Spanish navy has 2 damage to hull

    Scenario: An action later it is whole, and closed to the captain who fought it
      When Marie passes
      And Anne lays a scout token
      And Marie lays a move token
      Then the Spanish navy has 0 damage to hull
      When Anne scouts for the Spanish navy
      Then the move is refused under merchants.turns.no-rescout

    Scenario: After a battle that was given by its outcome, the damage is asked for
      When the action ends
      And the action ends
      And the action ends
      And round 3 begins
      And Anne lays a scout token
      And Marie lays a wait token
      And Anne scouts for the Spanish navy
      And Anne rolls 1 skull
      And Anne attacks the Spanish navy
      And Anne escapes
      And Marie lays a scout token
      And Marie scouts for the Spanish navy
      And Marie rolls 1 skull
      And Marie attacks the Spanish navy
      Given the Spanish navy came out damaged
      Then the move is refused under merchants.turns.npc-keeps-damage
      Given the Spanish navy has 1 damage to masts
      When Marie attacks the Spanish navy
      Then Marie is attacking the Spanish navy

    Scenario: So it is when a navy escorts a captain against a second attacker
      Given a game of Merchants & Marauders with Simultaneous Turns, Escort and Favors 2.0
      And Anne is an English captain in a flute
      And Jack is a Dutch captain in a frigate
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Jack is at sea off Havana
      And Marie is at sea off Havana
      And the English navy is at sea off Havana
      And Marie has Scouting 2
      And Jack has Scouting 1
      When round 2 begins
      And Anne lays a wait token
      And Jack lays a scout token
      And Marie lays a scout token
      And Marie scouts for Anne
      And Marie rolls 2 skulls
      And Jack scouts for Anne
      And Jack rolls 1 skull
      And Marie attacks Anne
      And Anne demands escort from the English navy
      And Marie escapes
      And Jack attacks Anne
      Given the English navy came out damaged
      Then the move is refused under merchants.turns.npc-keeps-damage
      Given the English navy has 1 damage to crew
      When Jack attacks Anne
      Then Jack is attacking the English navy
