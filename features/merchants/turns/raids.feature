Feature: Simultaneous Turns: two raiders

  Background:
    Given a game of Merchants & Marauders with Simultaneous Turns
    And Anne is an English captain in a sloop
    And Anne is at sea off Havana
    And Anne has Leadership 2
    And Marie is a French captain in a frigate
    And Marie is at sea off Havana
    And Marie has Leadership 3
    And there is a town off Havana
    When round 2 begins
    And Anne lays a raid token
    And Marie lays a raid token

  @merchants.turns.joint-raid-hits
  Rule: When two raid one location, each hit icon strikes one of them, picked at random.

    Scenario: One ship takes the hit
      When Anne raids the town
      And Marie raids the town
      And the cards show 1 escape
      And the cards deal Marie 1 hit to masts
      Then Marie has 1 damage to masts
      And Anne has 0 damage to masts

    Scenario: Nobody joins once the cards are counted
      When Anne raids the town
      And the cards show 1 escape
      And Marie raids the town
      Then the move is refused under merchants.base.raid-first

    Scenario: A die picks the ship
      When Anne raids the town
      And Marie raids the town
      And the cards show 1 escape
      And Anne rolls for a hit to masts
      And Anne rolls a total of 2
      Then Marie has 1 damage to masts
      And Anne has 0 damage to masts

  @merchants.turns.joint-raid-doubling
  Rule: A hit is doubled or not by the maneuverability of the ship that it strikes.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 3 escapes

    Scenario: The frigate is too slow
      When the cards deal Marie 1 hit to masts
      Then Marie has 2 damage to masts

    Scenario: The sloop is not
      When the cards deal Anne 1 hit to masts
      Then Anne has 1 damage to masts

  @merchants.turns.joint-raid-leadership
  Rule: Both roll Leadership for the assault, and the better roll counts.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 3 escapes
      And Anne leads the assault
      And Anne rolls 1 skull

    Scenario: The second roll is better
      When Marie rolls 2 skulls
      Then the raiders have 1 crew loss to take

    Scenario: The first roll is better
      When Marie rolls 0 skulls
      Then the raiders have 2 crew losses to take

  @merchants.turns.joint-raid-losses
  Rule: Each crew that is lost in the assault comes from a raider picked at random.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 2 escapes
      And Anne leads the assault
      And Anne rolls 0 skulls
      And Marie rolls 0 skulls
      And a crew loss falls on Anne

    Scenario: One each
      When a crew loss falls on Marie
      Then Anne has 1 crew left
      And Marie has 2 crew left

    Scenario: No loot until all are dealt
      When Anne loots 5 gold
      Then the move is refused under merchants.base.raid-first

    Scenario: A die picks the raider
      When Anne rolls for a crew loss
      And Anne rolls a total of 2
      Then Anne has 1 crew left
      And Marie has 2 crew left

  @merchants.turns.joint-raid-split
  Rule: The survivors share the booty as they please, and each loots a share.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 0 escapes
      And Anne leads the assault

    Scenario: Uneven shares
      When Anne loots 3 gold
      And Marie loots 8 gold
      Then Anne has 13 gold
      And Marie has 18 gold

    Scenario: One share each
      When Anne loots 3 gold
      And Anne loots 3 gold
      Then the move is refused under merchants.base.raid-first

  @merchants.turns.joint-raid-prison
  Rule: A prison gives up one specialist in all.

    Background:
      Given there is a prison off Havana
      When Anne raids the prison
      And Marie raids the prison
      And the cards show 0 escapes
      And Anne leads the assault

    Scenario: He joins whoever loots last
      When Anne loots 3 gold
      And Marie loots 3 gold
      Then Anne has 0 specialists
      And Marie has 1 specialist

    Scenario: So the raiders choose by their order
      When Marie loots 3 gold
      And Anne loots 3 gold
      Then Anne has 1 specialist
      And Marie has 0 specialists

  @merchants.turns.joint-raid-quarrel
  Rule: Raiders who cannot agree fight a crew combat. The survivor has the booty, and all aboard the other ship.

    Background:
      Given Marie carries 1 rum
      When Anne raids the town
      And Marie raids the town
      And the cards show 0 escapes

    Scenario: The winner takes all
      When Anne leads the assault
      And Anne kills Marie over the booty
      And Anne plunders 1 rum
      And Anne loots 7 gold
      Then Marie is dead
      And Anne has 27 gold
      And Anne carries 1 rum

    Scenario: There is nothing to quarrel over before the assault
      When Anne kills Marie over the booty
      Then the move is refused under merchants.turns.joint-raid-quarrel

    Scenario: With the dice
      When Anne leads the assault
      And Anne fights Marie over the booty
      And Anne rolls 2 skulls
      And Marie rolls 1 skull
      And Anne rolls 1 skull
      And Marie rolls 0 skulls
      And Anne plunders 1 rum
      And Anne loots 2 gold
      Then Marie is dead
      And Anne has 1 crew left
      And Anne has 22 gold
      And Anne carries 1 rum
      And Anne has 1 glory

    Scenario: The one who began it can lose
      When Anne leads the assault
      And Anne fights Marie in the raid
      And Anne rolls 0 skulls
      And Marie rolls 2 skulls
      And Marie loots 1 gold
      Then Anne is dead
      And Marie has 21 gold
      And Marie has 0 glory

    Scenario: By its outcome, with the winner's losses
      When Anne leads the assault
      And Anne kills Marie over the booty, losing 1 crew
      Then Anne has 1 crew left

    Scenario: Begun with the dice, and ended by its outcome
      When Anne leads the assault
      And Anne fights Marie over the booty
      And Marie kills Anne over the booty
      Then Anne is dead
      And Marie has 20 gold

    Scenario: No dice before the assault either
      When Anne fights Marie over the booty
      Then the move is refused under merchants.turns.joint-raid-quarrel

    Scenario: A nation that wants only the loser pays its reward
      Given Marie has 1 Dutch bounty
      When Anne leads the assault
      And Anne kills Marie over the booty
      Then Anne has 25 gold

  @merchants.turns.joint-raid-glory
  Rule: A joint raid gives only the usual glory for rich plunder, and none for killing the other raider.

    Background:
      Given Marie has 0 gold
      When Anne raids the town
      And Marie raids the town
      And the cards show 0 escapes
      And Anne leads the assault

    Scenario: Only a share of twelve scores
      When Anne loots 12 gold
      And Marie loots 11 gold
      Then Anne has 1 glory
      And Marie has 0 glory

    Scenario: The killing scores nothing
      When Anne kills Marie over the booty
      And Anne loots 11 gold
      Then Anne has 0 glory

  @merchants.turns.quarrel-gold-counts
  Rule: After a quarrel, the gold from the loser's ship counts as plunder for that glory.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne kills Marie over the booty

    Scenario: Ten and two make twelve
      When Anne loots 2 gold
      Then Anne has 1 glory

    Scenario: Ten and one do not
      When Anne loots 1 gold
      Then Anne has 0 glory

  @merchants.turns.fallen-raider
  Rule: A raider whom the defenders kill is not plundered by the others.

    Background:
      When Anne raids the town
      And Marie raids the town
      And the cards show 2 escapes
      And Anne leads the assault
      And Anne rolls 0 skulls
      And Marie rolls 0 skulls
      And a crew loss falls on Anne
      And a crew loss falls on Anne

    Scenario: The survivor has only the booty
      When Marie loots 5 gold
      Then Anne is dead
      And Marie has 15 gold

    Scenario: There is no quarrel with the dead
      When Marie kills Anne over the booty
      Then the move is refused under merchants.turns.fallen-raider

  @merchants.turns.raid-order
  Rule: If raiders of different locations both want to go first, a Seamanship contest settles it.

    Background:
      Given Marie is at sea off Nassau
      And there is a town off Nassau
      And Anne has Seamanship 2
      And Marie has Seamanship 2
      When Anne and Marie contest the first raid
      And Anne rolls 0 skulls
      And Marie rolls 1 skull

    Scenario: The loser waits
      When Anne raids the town
      Then the move is refused under merchants.turns.raid-order

    Scenario: And goes second
      When Marie raids the town
      And the cards show 0 escapes
      And Marie retreats from the raid
      And Anne raids the town
      Then Anne is raiding
