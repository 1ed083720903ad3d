Feature: NPCs move and hunt

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Caracas
    And Marie is at sea off Caracas
    And the Spanish navy is at sea off Havana
    And the small pirate is at sea off Old Providence

  @merchants.base.npc-move
  Rule: An NPC that the event shows moves one sea-zone in the direction shown, if it has nobody to hunt.
    One event moves a ship once.

    Scenario: By the compass
      When the Spanish navy moves north-east
      Then the Spanish navy is at sea off Nassau

    Scenario: No event moves the treasure galleon
      Given the treasure galleon is at sea off Havana
      When the treasure galleon moves south
      Then the move is refused under merchants.base.npc-move

    Scenario: One event moves an NPC once
      Given a game of Merchants & Marauders
      When Anne starts in Trinidad as a Spanish captain in a flute
      And Piet starts in Curaçao as a Dutch captain in a sloop
      Given the French navy is at sea off Nassau
      When round 1 begins
      And the French navy moves south-east
      And the French navy moves south
      Then the move is refused

    Scenario: Another NPC moves by the same event, and the first by the next
      When round 1 begins
      And the Spanish navy moves north-east
      And the small pirate moves north
      Then the small pirate is at sea off Port Royal
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      And the Spanish navy moves south-east
      Then the Spanish navy is at sea off Tortuga

    Scenario: A hunt is its move
      Given Anne is at sea off Cartagena
      When round 1 begins
      And the small pirate hunts Anne
      And the small pirate moves north
      Then the move is refused under merchants.base.npc-move

    Scenario: The event that brings a ship in does not move it
      When round 1 begins
      And Anne ends the turn
      And Marie ends the turn
      And the French navy appears in Tortuga
      And the French navy moves south
      Then the move is refused under merchants.base.npc-move

  @merchants.base.npc-no-border @unconfirmed
  Rule: Where no border lies in that direction, the NPC takes the next one clockwise.

    Scenario: Round past north
      When the Spanish navy moves west
      Then the Spanish navy is at sea off Nassau

    Scenario: A border that is there
      When the Spanish navy moves south
      Then the Spanish navy is at sea off Port Royal

  @merchants.base.npc-hunt-range
  Rule: An NPC with a target in a neighbouring sea-zone goes there, whatever the direction.

    Scenario: One sea-zone off
      Given Anne is at sea off Cartagena
      When the small pirate moves north
      Then the small pirate is at sea off Cartagena

    Scenario: Two sea-zones off
      Given Anne is at sea off Curaçao
      When the small pirate moves north
      Then the small pirate is at sea off Port Royal

  @merchants.base.npc-hunt-detail @unconfirmed
  Rule: An NPC stays where it is if its first target is there. Captains in port draw it too, and a tie is settled at random.

    Scenario: It waits outside the port
      Given Anne is in port at Old Providence
      When the small pirate moves north
      Then the small pirate is at sea off Old Providence

    Scenario: A tie goes to the referee
      Given Anne is at sea off Cartagena
      And Marie is at sea off Port Royal
      When the small pirate moves north
      Then the move is refused under merchants.base.npc-hunt-detail
      When the small pirate hunts Anne
      Then the small pirate is at sea off Cartagena

    Scenario: A tie within one sea-zone needs no draw
      Given Anne is at sea off Cartagena
      And Marie is at sea off Cartagena
      When the small pirate moves north
      Then the small pirate is at sea off Cartagena

    Scenario: Only a first target can be drawn
      When the small pirate hunts Anne
      Then the move is refused under merchants.base.npc-hunt-detail

  @merchants.base.bounty-npcs
  Rule: Navies hunt pirates, and NPC pirates hunt everyone else.

    Scenario: A navy and a pirate
      Given Anne is at sea off Nassau
      When Anne earns 1 Dutch bounty
      And the Spanish navy moves south
      Then the Spanish navy is at sea off Nassau

    Scenario: A navy and an honest captain
      Given Anne is at sea off Havana
      When the Spanish navy scouts for Anne
      Then the move is refused under merchants.base.bounty-npcs

    Scenario: An NPC pirate and a pirate
      Given Anne is at sea off Cartagena
      When Anne earns 1 Dutch bounty
      And the small pirate moves north
      Then the small pirate is at sea off Port Royal

  @merchants.base.war-hunt
  Rule: A navy at war also hunts the enemy's captains, pirates or not.

    Background:
      Given Marie is at sea off Nassau

    Scenario: An enemy captain
      Given France and Spain are at war
      When the Spanish navy moves south
      Then the Spanish navy is at sea off Nassau

    Scenario: A captain whose nation is at peace
      Given England and Spain are at war
      When the Spanish navy moves south
      Then the Spanish navy is at sea off Port Royal

  @merchants.base.npc-hunt-navy @unconfirmed
  Rule: A navy goes first for pirates whom its nation wants, then for enemies in a war, then for other pirates. Among pirates, more bounties come first.

    Background:
      Given Anne is at sea off Nassau
      And Marie is at sea off Port Royal

    Scenario: Its own wanted before an enemy
      Given France and Spain are at war
      When Anne earns 1 Spanish bounty
      And the Spanish navy moves east
      Then the Spanish navy is at sea off Nassau

    Scenario: An enemy before another pirate
      Given France and Spain are at war
      When Anne earns 3 Dutch bounties
      And the Spanish navy moves east
      Then the Spanish navy is at sea off Port Royal

    Scenario: More of its own bounties
      When Anne earns 2 Spanish bounties
      And Marie earns 1 Spanish bounty
      And Marie earns 3 Dutch bounties
      And the Spanish navy moves east
      Then the Spanish navy is at sea off Nassau

    Scenario: More bounties in all
      When Anne earns 2 Dutch bounties
      And Marie earns 1 Dutch bounty
      And Marie earns 2 English bounties
      And the Spanish navy moves east
      Then the Spanish navy is at sea off Port Royal

  @merchants.base.npc-hunt-pirate
  Rule: An NPC pirate goes first for a captain with gold aboard, then for one with cargo, then for one with neither.

    Background:
      Given Anne is at sea off Cartagena
      And Marie is at sea off Port Royal
      And Marie has 0 gold
      And Marie carries 3 rum

    Scenario: Gold before cargo
      Given Anne has 1 gold
      When the small pirate moves north
      Then the small pirate is at sea off Cartagena

    Scenario: Cargo before nothing
      Given Anne has 0 gold
      When the small pirate moves east
      Then the small pirate is at sea off Port Royal

  @merchants.base.npc-hunt-pirate-tie @unconfirmed
  Rule: Within a rank, an NPC pirate goes for whoever has the most gold, or the most cargo.

    Scenario: The richer of two
      Given Anne is at sea off Cartagena
      And Marie is at sea off Port Royal
      And Anne has 11 gold
      When the small pirate moves north
      Then the small pirate is at sea off Cartagena
