Feature: Raid a Port: several raiders

  Background:
    Given a game of Merchants & Marauders with Raid a Port, Favors 2.0 and Simultaneous Turns
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Bart is a Dutch captain in a frigate
    And Bart hails from Curaçao
    And Bart is at sea off Havana
    And Marie is a French captain in a sloop
    And Marie is in port at Havana
    When Anne raids the port
    And Bart raids the port

  @merchants.port-raid.random-crew-hits
  Rule: Each crew hit that Leadership does not cancel falls on one raider, picked at random.

    Scenario: One hit each
      Given Anne has Leadership 1
      And Bart has Leadership 1
      When the cards show 2 escapes
      And Anne leads the assault
      And Anne rolls 1
      And Bart rolls 1
      Then the raiders have 2 crew losses to take
      When a crew loss falls on Bart
      And a crew loss falls on Anne
      Then Anne has 1 damage to crew
      And Bart has 1 damage to crew

  @merchants.port-raid.raiders-split
  Rule: Raiders share the plunder as they agree.

    Scenario: The port's gold and a defender's
      When Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 9 gold
      And Bart loots 8 gold
      And Anne plunders 6 gold
      And Bart plunders 4 gold
      Then Anne has 25 gold
      And Anne has 1 glory
      And Bart has 22 gold
      And Bart has 0 glory

    Scenario: Nobody joins a raid on a port that a teammate defends
      Given a game of Merchants & Marauders with Simultaneous Turns, Investment, Raid a Port and Team Game
      When Anne starts in Nassau as an English captain in a sloop
      And Jack starts in Port Royal as an English captain in a sloop
      And Marie starts in Tortuga as a French captain in a sloop
      Given Anne is at sea off Port Royal
      And Marie is at sea off Port Royal
      When Marie raids the port
      And Jack defends the port
      And Anne raids the port
      Then the move is refused under merchants.team.no-hostility

    Scenario: A defender's cargo, cards and ship
      Given Marie carries 2 rum
      And Marie has 2 glory cards
      When Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Anne loots 1 gold
      And Bart loots 1 gold
      And Anne plunders 1 rum
      And Bart plunders 1 rum
      Given Bart has 0 glory cards
      When Bart plunders the cards of Marie in the raid
      And Anne claims the ship
      Then Anne carries 1 rum
      And Bart carries 1 rum
      And Bart has 2 glory cards
      And Anne sails a sloop
      When Bart claims the ship of Marie in the raid
      Then the move is refused under merchants.base.plunder-claim
      When Bart plunders 1 rum
      Then the move is refused under merchants.base.plunder-player

    Scenario: A ship each
      Given Piet is a Dutch captain in a flute
      And Piet is in port at Havana
      When Marie defends the port
      And Piet defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne kills Piet in the raid
      And Anne leads the assault
      And Anne loots 1 gold
      And Bart loots 1 gold
      And Anne claims the ship of Piet in the raid
      And Bart claims the ship
      Then Anne sails a flute
      And Bart sails a sloop

  @merchants.port-raid.raiders-disagree
  Rule: Raiders who cannot agree fight a crew combat, and its winner takes all the plunder.

    Scenario: The winner loots alone
      When Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Bart kills Anne over the booty
      And Bart loots 3 gold
      Then Bart has 33 gold
      And Bart has 1 glory
      And Bart has 1 Spanish favor

    Scenario: Teammates do not fight over it
      Given a game of Merchants & Marauders with Simultaneous Turns, Investment, Raid a Port and Team Game
      When Anne starts in Nassau as an English captain in a sloop
      And Jack starts in Port Royal as an English captain in a sloop
      Given Anne is at sea off Havana
      And Jack is at sea off Havana
      When Anne raids the port
      And Jack raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Jack kills Anne over the booty
      Then the move is refused under merchants.team.no-hostility

    Scenario: Raiders quarrel, with the dice
      Given a game of Merchants & Marauders with Raid a Port, Simultaneous Turns, Piracy 2.0, Favors 2.0 and Battle Overhaul
      And Jack is an English captain in a frigate
      And Rosa is a French captain in a frigate
      And Jack hails from Nassau
      And Rosa hails from Tortuga
      And Jack is at sea off Havana
      And Rosa is at sea off Havana
      And Jack has Leadership 3
      And Rosa has Leadership 3
      And Jack has 1 damage to crew
      When Jack raids the port
      And Rosa raids the port
      And the cards show 0 escapes
      And Jack leads the assault
      And Jack fights Rosa in the raid
      And Jack rolls 2 skulls
      And Rosa rolls 1 skull
      Then Jack has 1 crew left
      And Rosa has 1 crew left

    Scenario: The dice give the winner what the outcome does
      Given Anne has Leadership 3
      And Bart has Leadership 3
      And Anne carries 1 rum
      And Marie carries 1 sugar
      When Marie defends the port
      And the cards show 0 escapes
      And Anne kills Marie in the raid
      And Anne leads the assault
      And Bart fights Anne over the booty
      And Anne rolls 1 skull
      And Bart rolls 3 skulls
      And Bart loots 3 gold
      And Bart plunders 1 rum
      And Bart plunders 1 sugar
      Then Anne is dead
      And Bart has 33 gold
      And Bart has 1 glory
      And Bart has 1 Spanish favor
      And Bart has 2 crew left

    Scenario: Nobody loots while they fight
      When the cards show 0 escapes
      And Anne leads the assault
      And Bart fights Anne in the raid
      And Anne loots 3 gold
      Then the move is refused under merchants.base.battle-first

  @merchants.port-raid.dead-raider-spared
  Rule: After a successful raid, nobody plunders a raider, even a dead one.

    Scenario: Anne's gold goes to nobody
      Given Anne has 30 gold
      When Marie defends the port
      And the cards show 0 escapes
      And Anne and Marie kill each other in the raid
      And Bart leads the assault
      And Bart loots 3 gold
      Then Bart has 23 gold

  @merchants.port-raid.later-fight-plunder
  Rule: Captains who go on to fight each other are plundered as the losers of any crew combat are.

    Scenario: A raider killed by his partner
      Given Anne carries 1 rum
      When the cards show 0 escapes
      And Anne leads the assault
      And Bart kills Anne over the booty
      And Bart plunders 1 rum
      Then Bart has 20 gold
      And Bart carries 1 rum
