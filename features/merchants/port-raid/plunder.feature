Feature: Raid a Port: plunder and glory

  Background:
    Given a game of Merchants & Marauders with Raid a Port
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Marie is a French captain in a sloop
    And Marie is in port at Havana
    And Piet is a Dutch captain in a flute
    And Piet is in port at Havana

  @merchants.port-raid.glory-threshold
  Rule: Plunder from a raid on a port scores only if it comes to [15] gold or more.

    Scenario: Fifteen
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 15 gold
      Then Anne has 1 glory

    Scenario: Fourteen
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 14 gold
      Then Anne has 0 glory

  @merchants.port-raid.one-glory
  Rule: A raider scores [1] glory point for the whole raid, and never more.

    Scenario: Twice the sum, and more from a bystander
      Given Marie has 20 gold
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 30 gold
      And Anne kills Marie in the raid
      Then Anne has 1 glory

  @merchants.port-raid.coins-count
  Rule: Gold taken from captains who are killed in the raid counts towards that sum.

    Scenario: A defender's gold
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 5 gold
      Then Anne has 1 glory

    Scenario: A bystander's gold
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 5 gold
      And Anne kills Marie in the raid
      Then Anne has 1 glory

    Scenario: One short
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 4 gold
      Then Anne has 0 glory

  @merchants.port-raid.poor-no-gold
  Rule: The cards of a port that was already poor are worth no gold.

    Scenario: Nothing to take
      Given Havana is poor
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 15 gold
      Then Anne has 10 gold
      And Anne has 0 glory

    Scenario: Its defenders still have theirs
      Given Havana is poor
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 15 gold
      Then Anne has 20 gold

  @merchants.port-raid.poor-keep-cargo
  Rule: The cards of a poor port may still be kept as cargo.

    Scenario: Rum from a poor port
      Given Havana is poor
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 15 gold
      And Anne takes 2 rum aboard
      Then Anne carries 2 rum

  @merchants.port-raid.success-plunder
  Rule: Raiders who succeed plunder the dead defenders as well as the port.

    Scenario: Both purses
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 3 gold
      Then Anne has 23 gold

    Scenario: Not those who stood aside
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 3 gold
      Then Anne has 13 gold
      And Marie has 10 gold

    Scenario: A defender's cargo and ship
      Given Piet carries 2 rum
      When Anne raids the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Piet in the raid
      And Anne leads the assault
      And Anne loots 3 gold
      And Anne plunders 2 rum
      And Anne claims the ship
      Then Anne carries 2 rum
      And Anne sails a flute

    Scenario: All that two defenders leave
      Given Marie carries 1 rum
      And Piet carries 1 rum
      And Piet is armed with chain shot
      And Marie has 1 glory card
      And Piet has 2 glory cards
      And Anne has 0 glory cards
      And Marie has a Lookout
      And Piet holds a rumor
      And Marie has 0 gold
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne kills Piet in the raid
      And Anne leads the assault
      Then Anne has 0 glory cards
      When Anne loots 1 gold
      And Anne plunders 2 rum
      And Anne plunders chain shot
      Then Anne has 3 glory cards
      And Anne has a Lookout
      And Anne holds a rumor
      And Anne carries 2 rum
      And Anne is armed with chain shot

    Scenario: One of two ships, by name
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne kills Piet in the raid
      And Anne leads the assault
      And Anne loots 1 gold
      And Anne claims the ship
      Then the move is refused under merchants.base.plunder-claim
      When Anne claims the ship of Marie in the raid
      Then Anne sails a sloop
      When Anne claims the ship of Piet in the raid
      Then the move is refused under merchants.base.plunder-claim

  @merchants.port-raid.poverty
  Rule: A successful raid plunges the port into poverty.

    Scenario: Sacked
      Given Havana is prosperous
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 3 gold
      Then Havana is poor

    Scenario: Spared
      When Anne raids the port
      And the cards show 0 escapes
      And Anne retreats from the raid
      Then Havana is neither prosperous nor poor

  @merchants.port-raid.failure-plunder
  Rule: If the raid fails, the defenders who are still alive plunder the raiders who died.

    Scenario: Ten gold, and a reward of five
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 25 gold

    Scenario: The last defender standing
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne and Marie kill each other in the raid
      Then Piet has 20 gold

    Scenario: A raider who gets away keeps all
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Anne retreats from the raid
      Then Anne has 10 gold
      And Marie has 10 gold

    Scenario: A raider's cargo
      Given Anne carries 1 rum
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      And Marie plunders 1 rum
      Then Marie carries 1 rum

    Scenario: A raider's cards and cargo, but not a dead defender's
      Given Anne carries 1 rum
      And Anne has 1 specialist
      And Marie carries 1 sugar
      And Marie holds a rumor
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Piet kills Anne in the raid
      And Piet plunders 1 rum
      Then Piet carries 1 rum
      And Piet has 1 specialist
      And Piet holds no rumor
      When Piet plunders 1 sugar
      Then the move is refused under merchants.base.plunder-player

    Scenario: The last raider withdraws, and leaves a dead partner
      Given a game of Merchants & Marauders with Raid a Port and Simultaneous Turns
      And Anne is an English captain in a frigate
      And Anne hails from Nassau
      And Anne is at sea off Havana
      And Bart is a Dutch captain in a sloop
      And Bart hails from Curaçao
      And Bart is at sea off Havana
      And Marie is a French captain in a sloop
      And Marie is in port at Havana
      When Anne raids the port
      And Bart raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And the cards deal Bart 2 hits to masts
      And Marie kills Anne in the raid
      Then Marie has 15 gold
      When Bart retreats from the raid
      Then Marie has 25 gold

  @merchants.port-raid.sunk-no-plunder
  Rule: A raider whose ship is sunk leaves nothing to plunder.

    Scenario: Sunk by the port's guns
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And the cards deal Anne 3 hits to hull
      Then Anne is dead
      And Marie has 10 gold
      When Marie plunders 1 gold
      Then the move is refused under merchants.port-raid.defenders-split

    Scenario: A damaged ship that gets away is not sunk
      When Anne raids the port
      And the cards show 0 escapes
      And the cards deal Anne 1 hit to hull
      And Anne retreats from the raid
      Then Anne has 10 gold
      And the ruling does not cite merchants.port-raid.sunk-no-plunder

  @merchants.port-raid.defenders-split
  Rule: Surviving defenders share the plunder as they agree.

    Background:
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid

    Scenario: Three and seven
      When Marie plunders 3 gold
      And Piet plunders 7 gold
      Then Marie has 18 gold
      And Piet has 17 gold

    Scenario: No more than there was
      When Piet plunders 11 gold
      Then the move is refused under merchants.port-raid.defenders-split

  @merchants.port-raid.defenders-disagree
  Rule: If the defenders cannot agree on shares, none of them takes anything.

    Background:
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid

    Scenario: All is lost
      When the defenders cannot agree
      And Piet plunders 1 gold
      Then the move is refused under merchants.port-raid.defenders-split

    Scenario: Too late to quarrel
      When Piet plunders 1 gold
      And the defenders cannot agree
      Then the move is refused under merchants.port-raid.defenders-disagree

    Scenario: With nobody dead there is nothing to quarrel over
      Given a game of Merchants & Marauders with Raid a Port
      When the defenders cannot agree
      Then the move is refused under merchants.port-raid.defenders-disagree

    Scenario: The ship is lost too
      When the defenders cannot agree
      And Piet claims the ship
      Then the move is refused under merchants.base.plunder-at-once

    Scenario: A ship that is taken is a share
      When Piet claims the ship
      And the defenders cannot agree
      Then the move is refused under merchants.port-raid.defenders-disagree

  @merchants.port-raid.dead-defender-spared
  Rule: After a failed raid, nobody plunders a defender, even a dead one.

    Scenario: Marie's gold goes to nobody
      Given Marie has 30 gold
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Piet kills Anne in the raid
      Then Piet has 25 gold

  @merchants.port-raid.defenders-spare-port
  Rule: The port's own cards are never the defenders' to plunder.

    Scenario: No loot for the victor
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      And Marie loots 5 gold
      Then the move is refused

  @merchants.port-raid.defender-glory
  Rule: A defender whose plunder reaches the same sum scores [1] glory point, and never more.

    Scenario: Fifteen aboard the raider
      Given Anne has 15 gold
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 1 glory

    Scenario: The reward is not plunder
      Given Anne has 14 gold
      When Anne raids the port
      And Marie defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      Then Marie has 0 glory

    Scenario: Two shares that are each too small
      Given Anne has 20 gold
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      And Marie plunders 10 gold
      And Piet plunders 10 gold
      Then Marie has 0 glory
      And Piet has 0 glory

    Scenario: The whole scores for each
      Given the table reads merchants.port-raid.shared-glory as pooled-each
      And Anne has 20 gold
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      And Marie plunders 10 gold
      And Piet plunders 10 gold
      Then Marie has 1 glory
      And Piet has 1 glory

    Scenario: The whole scores once
      Given the table reads merchants.port-raid.shared-glory as pooled-single
      And Anne has 20 gold
      When Anne raids the port
      And Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Marie kills Anne in the raid
      And Marie plunders 10 gold
      And Piet plunders 10 gold
      Then Marie has 0 glory
      And Piet has 1 glory
