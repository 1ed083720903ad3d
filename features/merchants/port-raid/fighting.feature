Feature: Raid a Port: fighting ashore

  Background:
    Given a game of Merchants & Marauders with Raid a Port, Favors 2.0 and Piracy 2.0
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Marie is a French captain in a sloop
    And Marie is in port at Havana
    And Piet is a Dutch captain in a flute
    And Piet is in port at Havana

  @merchants.port-raid.retreat-or-assault
  Rule: After the hits of a raid on a port, the raiders either withdraw or land. Once ashore they cannot turn back.

    Scenario: Withdrawing before a fight
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne retreats from the raid
      Then Anne is not raiding
      And Marie is alive

    Scenario: Not after one
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne retreats from the raid
      Then the move is refused under merchants.port-raid.retreat-or-assault

    Scenario: A winner with no crew left has failed
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid, losing 3 crew
      And Anne retreats from the raid
      Then Anne is not raiding

  @merchants.port-raid.epic-melee
  Rule: With Epic Battles, all the raiders and all the defenders fight in one crew combat.

    Scenario: Two defenders strike at once
      Given a game of Merchants & Marauders with Raid a Port, Simultaneous Turns, Escort and Epic Battles
      And Anne is an English captain in a frigate
      And Anne hails from Nassau
      And Anne is at sea off Havana
      And Marie is a French captain in a sloop
      And Marie is in port at Havana
      And Piet is a Dutch captain in a flute
      And Piet is in port at Havana
      And Anne has Leadership 2
      And Marie has Leadership 2
      And Piet has Leadership 2
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And the raiders storm the port
      And Anne rolls 1 skull
      And Marie rolls 1 skull
      And Piet rolls 1 skull
      And Anne rolls a total of 2
      Then Anne has 1 crew left
      And Piet has fallen
      When Anne rolls 0 skulls
      And Marie rolls 1 skull
      Then Anne is dead
      And Piet is dead
      And Marie has 0 glory
      And there is no battle

    Scenario: Without Epic Battles
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And the raiders storm the port
      Then the move is refused under merchants.port-raid.epic-melee

    Scenario: Nobody is singled out for the dice
      Given a game of Merchants & Marauders with Raid a Port, Simultaneous Turns, Escort and Epic Battles
      And Anne is an English captain in a frigate
      And Anne hails from Nassau
      And Anne is at sea off Havana
      And Marie is a French captain in a sloop
      And Marie is in port at Havana
      And Piet is a Dutch captain in a flute
      And Piet is in port at Havana
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      Then the move is refused under merchants.port-raid.epic-melee

  @merchants.port-raid.duels
  Rule: Raiders and defenders meet in crew combat, one against one, each fight to the death.

    Scenario: A duel with the dice, begun in smoke
      Given Anne has Leadership 3
      And Marie has Leadership 2
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      Given Anne loses 1 Leadership die to smoke
      When Anne fights Marie in the raid
      And Anne rolls skull, skull
      And Marie rolls skull, 3
      Then Marie is dead
      And Anne has 2 crew left
      And Anne has 0 glory
      And Anne is raiding

    Scenario: The raider can lose it
      Given Anne has Leadership 1
      And Marie has Leadership 2
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      And Anne rolls 2
      And Marie rolls skull, skull
      And Anne rolls 2
      And Marie rolls skull, skull
      Then Anne is dead
      And Marie is alive

    Scenario: One fight after another
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid, losing 1 crew
      And Anne kills Piet in the raid, losing 1 crew
      Then Marie is dead
      And Piet is dead
      And Anne has 1 crew left

    Scenario: Nobody wins
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie and Anne kill each other in the raid
      Then Anne is dead
      And Marie is dead

    Scenario: Defenders do not fight each other
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Piet in the raid
      Then the move is refused under merchants.port-raid.duels

    Scenario: No more crew than there is
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid, losing 4 crew
      Then the move is refused under merchants.port-raid.duels

    Scenario: Begun with the dice, and ended by its outcome
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      And Anne kills Marie in the raid, losing 1 crew
      Then Marie is dead
      And Anne has 2 crew left
      And there is no battle

    Scenario: Nobody sails away from it, or sinks
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      And Marie escapes
      Then the move is refused under merchants.base.battle-outcome
      When Marie sinks Anne
      Then the move is refused under merchants.base.battle-outcome

    Scenario: A draw leaves both alive with no crew, and the raid has failed
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne and Marie fight to a draw in the raid
      And Anne retreats from the raid
      Then Anne has 0 crew left
      And Marie has 0 crew left
      And Marie is alive
      And Anne is not raiding

  @merchants.port-raid.choose-champion
  Rule: In a raid on a port, each side decides which of its captains fights next.

    Scenario: The second volunteer goes first
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Piet in the raid
      Then the ruling cites merchants.port-raid.choose-champion
      And Marie is alive

  @merchants.port-raid.opponents-pick
  Rule: If the raiders or the defenders of a port cannot settle on their fighter, the other side names him.

    Scenario: Two defenders are reminded
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then the ruling cites merchants.port-raid.opponents-pick

    Scenario: One has nobody to differ with
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then the ruling does not cite merchants.port-raid.opponents-pick

  @merchants.port-raid.plunder-waits
  Rule: Nobody who dies in crew combat between raiders and defenders is plundered before the raid has ended.

    Scenario: The gold stays aboard for now
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then Anne has 10 gold

    Scenario: So does the cargo
      Given Marie carries 1 rum
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne plunders 1 rum
      Then the move is refused under merchants.base.plunder-at-once

    Scenario: One who has been taken off his side is set aside for nobody
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      Given Marie is neither raider nor defender
      When Anne kills Marie in crew combat
      And Anne leads the assault
      And Anne loots 1 gold
      Then Marie is dead
      And Anne has 11 gold

  @merchants.port-raid.ground-assault
  Rule: With no defender left alive, the raiders roll Leadership against the crew hits of the remaining escape cards.

    Background:
      Given Anne has Leadership 1
      When Anne raids the port
      And Marie defends the port
      And the cards show 2 escapes

    Scenario: Not while a defender stands
      When Anne leads the assault
      Then the move is refused under merchants.port-raid.ground-assault

    Scenario: The defender's crew is not added to the hits
      When Anne kills Marie in the raid
      And Anne leads the assault
      And Anne rolls skull
      Then Anne has 1 damage to crew

  @merchants.port-raid.attack-bystanders
  Rule: After a successful raid, a raider may send his remaining crew against captains in the port who did not defend it.
    This is part of the raid, and is an attack on a player.

    Scenario: After the loot
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne kills Marie in the raid
      Then Marie is dead

    Scenario: Not before it
      When Anne raids the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then the move is refused under merchants.port-raid.attack-bystanders

    Scenario: Not a ship at sea
      Given Marie is at sea off Havana
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne kills Marie in the raid
      Then the move is refused under merchants.port-raid.attack-bystanders

    Scenario: Not once the raider has moved on
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne sails to Nassau
      And Anne kills Marie in the raid
      Then the move is refused under merchants.port-raid.duels

    Scenario: Not before it with the dice either
      When Anne raids the port
      And the cards show 0 escapes
      And Anne fights Marie in the raid
      Then the move is refused under merchants.port-raid.attack-bystanders

  @merchants.port-raid.plunder-bystanders
  Rule: A raider who attacks and kills a captain who did not defend the port plunders him.

    Scenario: Gold and cargo
      Given Marie carries 1 rum
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne kills Marie in the raid
      Then Anne has 21 gold
      When Anne plunders 1 rum
      Then Anne carries 1 rum

    Scenario: With the dice
      Given Marie carries 1 rum
      And Anne has Leadership 2
      And Marie has Leadership 2
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 5 gold
      And Anne fights Marie in the raid
      Then Anne has 1 French bounty
      When Anne rolls 2 skulls
      And Marie rolls 0 skulls
      And Anne plunders 1 rum
      Then Marie is dead
      And Anne has 25 gold
      And Anne has 1 glory
      And Anne carries 1 rum

  @merchants.port-raid.bystander-bounty
  Rule: A raider who attacks a captain who did not defend the port earns [1] bounty from that captain's nation, unless
    that captain is a pirate.

    Scenario: An honest captain
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne kills Marie in the raid
      Then Anne has 1 French bounty

    Scenario: A pirate, under the treaty
      When Marie earns 1 Dutch bounty
      And Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne kills Marie in the raid
      Then Anne has 0 French bounties
      And Anne is a traitor

    Scenario: A defender brings none
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then Anne has 0 French bounties

  @merchants.port-raid.bystander-no-plunder
  Rule: A captain who stood aside, and then kills the raider who attacks him, takes no plunder.

    Scenario: Only the reward for two Spanish bounties
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 9 gold
      And Marie kills Anne in the raid
      Then Anne is dead
      And Marie has 20 gold

    Scenario: Nor with the dice
      Given Anne has Leadership 2
      And Marie has Leadership 2
      And Anne has 1 damage to crew
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 9 gold
      And Anne fights Marie in the raid
      And Anne rolls 0 skulls
      And Marie rolls 2 skulls
      Then Anne is dead
      And Marie has 20 gold

  @merchants.port-raid.no-kill-glory
  Rule: Killing a captain in a raid on a port is not worth glory in itself.

    Scenario: A raider's kill
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then Anne has 0 glory

    Scenario: A defender's kill
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 0 glory

  @merchants.port-raid.kill-favors
  Rule: A kill at any step of a raid on a port earns the favors that defeating that captain would.

    Scenario: A bystander kills a wanted raider
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 1 gold
      And Marie kills Anne in the raid
      Then Marie has 1 Spanish favor
      And Marie has 1 French favor

    Scenario: Nobody wanted the defender
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      Then Anne has 0 favors in all

  @merchants.port-raid.kill-reward
  Rule: A kill at any step of a raid on a port earns any reward that the killer is able to collect.

    Scenario: Five gold for one bounty
      Given Anne has 0 gold
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 15 gold

    Scenario: Spain pays nobody that it wants
      Given Anne has 0 gold
      When Marie earns 1 Spanish bounty
      And Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 10 gold
