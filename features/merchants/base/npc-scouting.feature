Feature: NPCs scout for captains

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Caracas
    And the Spanish navy is at sea off Havana
    And the Spanish navy has Scouting 2
    When Anne earns 1 Dutch bounty

  @merchants.base.npc-scout
  Rule: An NPC scouts for a target who enters its sea-zone or begins a turn there, and attacks if it finds the ship.

    Scenario: Found, then attacked
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls skull, 2
      Then the Spanish navy has found Anne
      When the Spanish navy attacks Anne
      Then the Spanish navy is attacking Anne
      And Anne has 0 Spanish bounties

    Scenario: Missed
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1, 2
      And the Spanish navy attacks Anne
      Then the move is refused under merchants.base.npc-scout

    Scenario: Sailing in and out
      When Anne sails to Nassau
      Then the ruling does not cite merchants.base.npc-scout
      When Anne sails to Havana
      Then the ruling cites merchants.base.npc-scout

    Scenario: A turn begins there
      When round 1 begins
      Then the ruling cites merchants.base.npc-scout

    Scenario: A find ends when the captain is said to be somewhere else
      Given the Spanish navy has found Anne
      And Anne is at sea off Havana
      Then the Spanish navy has found Anne
      Given Anne is in port at Havana
      When the Spanish navy attacks Anne
      Then the move is refused under merchants.base.npc-scout

    Scenario: Or the NPC is
      Given the Spanish navy has found Anne
      And Anne has found the Spanish navy
      And the Spanish navy is at sea off Nassau
      Then the Spanish navy has found nobody
      And Anne has found no NPC

  @merchants.base.npc-scout-detail @unconfirmed
  Rule: An NPC scouts only for a ship at sea, and for each captain once a turn. A captain who is found must fight.

    Scenario: Safe in port
      Given Anne is in port at Havana
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.npc-scout-detail

    Scenario: One try a turn
      When round 1 begins
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1, 2
      And the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.npc-scout-detail
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      And the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

    Scenario: No sailing off once found
      Given the Spanish navy has found Anne
      When Anne sails to Nassau
      Then the move is refused under merchants.base.npc-scout-detail

  @merchants.base.npc-scout-blocked @unconfirmed
  Rule: An NPC does not scout while it shares a sea-zone with an NPC that is hostile to it.

    Scenario: A pirate nearby
      Given the small pirate is at sea off Havana
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.npc-scout-blocked

    Scenario: An enemy navy nearby
      Given the Dutch navy is at sea off Havana
      And Spain and the Netherlands are at war
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.npc-scout-blocked

    Scenario: A navy at peace nearby
      Given the Dutch navy is at sea off Havana
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

  @merchants.base.contraband-navy
  Rule: A navy also scouts for any captain whose contraband is in sight.

    Background:
      Given Marie is at sea off Havana
      And Marie carries 1 contraband

    Scenario: A smuggler
      When the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

    Scenario: An honest trader
      Given Marie carries 0 contraband
      When the Spanish navy scouts for Marie
      Then the move is refused under merchants.base.bounty-npcs

  @merchants.base.mod-smugglers-hold
  Rule: A smuggler's hold hides [1] contraband card from NPCs.

    Background:
      Given Marie is at sea off Havana
      And Marie is fitted with a smuggler's hold

    Scenario: One card is out of sight
      Given Marie carries 1 contraband
      When the Spanish navy scouts for Marie
      Then the move is refused under merchants.base.bounty-npcs

    Scenario: A second card is not
      Given Marie carries 2 contraband
      When the Spanish navy scouts for Marie
      And the Spanish navy rolls 1 skull
      Then the Spanish navy has found Marie

  @merchants.base.text-nassau-navy
  Rule: Off Nassau, a navy must pass its Scouting roll twice to find a captain.

    Background:
      Given Anne is at sea off Nassau
      And the Spanish navy is at sea off Nassau
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1 skull

    Scenario: One pass is not enough
      When the Spanish navy rolls 1, 2
      Then the Spanish navy has found nobody

    Scenario: Two are
      When the Spanish navy rolls 1 skull
      Then the Spanish navy has found Anne

  @merchants.base.text-basse-terre
  Rule: Off Basse-Terre, the French navy rerolls a failed Scouting roll.

    Background:
      Given Anne is at sea off Basse-Terre

    Scenario: The French get a second roll
      Given the French navy is at sea off Basse-Terre
      And the French navy has Scouting 2
      When the French navy scouts for Anne
      And the French navy rolls 1, 2
      And the French navy rolls 1 skull
      Then the French navy has found Anne

    Scenario: The Spanish do not
      Given the Spanish navy is at sea off Basse-Terre
      When the Spanish navy scouts for Anne
      And the Spanish navy rolls 1, 2
      Then the Spanish navy has found nobody

  @merchants.base.text-tortuga
  Rule: Off Tortuga, the French navy leaves alone a pirate whom France does not want, and NPC pirates leave French captains alone.

    Background:
      Given Anne is at sea off Tortuga
      And Marie is at sea off Tortuga

    Scenario: No French bounty
      Given the French navy is at sea off Tortuga
      When the French navy scouts for Anne
      Then the move is refused under merchants.base.text-tortuga

    Scenario: A French bounty
      Given the French navy is at sea off Tortuga
      And the French navy has Scouting 2
      When Anne earns 1 French bounty
      And the French navy scouts for Anne
      And the French navy rolls 1 skull
      Then the French navy has found Anne

    Scenario: A French captain
      Given the small pirate is at sea off Tortuga
      When the small pirate scouts for Marie
      Then the move is refused under merchants.base.text-tortuga

  @merchants.base.text-trinidad
  Rule: No navy sees a captain who is off Trinidad.

    Scenario: Unseen by a navy
      Given Anne is at sea off Trinidad
      And the Spanish navy is at sea off Trinidad
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.text-trinidad

    Scenario: Seen by a pirate
      Given Marie is at sea off Trinidad
      And the small pirate is at sea off Trinidad
      And the small pirate has Scouting 2
      When the small pirate scouts for Marie
      And the small pirate rolls 1 skull
      Then the small pirate has found Marie
