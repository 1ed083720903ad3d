Feature: Results in one line

  Background:
    Given a game of Merchants & Marauders with Surrender
    And Anne is an English captain in a frigate
    And Piet is a Dutch captain in a sloop
    And Anne is at sea off Tortuga
    And Piet is at sea off Tortuga

  Scenario: A raid needs no skill to be known, and brings its bounty and glory
    When Anne raids a French merchant for 12 gold
    Then Anne has 22 gold
    And Anne has 1 glory
    And Anne has 1 French bounty
    And Anne is a pirate

  Scenario: A raid off San Juan has its bonus
    Given Anne is at sea off San Juan
    When Anne raids a Spanish merchant for 9 gold
    Then Anne has 22 gold
    And Anne has 1 glory

  Scenario: A failed raid still brings the bounty
    When Piet fails to raid a French merchant
    Then Piet has 10 gold
    And Piet has 1 French bounty
    And Piet is not raiding

  Scenario: Hits that empty a track leave no plunder, and nothing of the line stands
    When Piet raids a French merchant for 12 gold, taking 1 hit to cannons
    Then the move is refused under merchants.base.raid-result
    And Piet has no bounties

  Scenario: The merchant's nation is given before the raid
    When Anne finds a merchant
    And the merchant is Dutch
    And Anne raids the merchant for 5 gold
    Then Anne has 1 Dutch bounty

  Scenario: The nation of one merchant is not taken for the next
    When Anne finds a merchant
    And the merchant is Dutch
    And Anne lets the merchant go
    And Anne finds a merchant
    And Anne raids the merchant for 5 gold
    And Anne raids a French merchant for 5 gold
    Then Anne has 0 Dutch bounties

  Scenario: A result takes the place of the dice that are awaited
    When Anne scouts for Piet
    And Anne finds Piet
    Then Anne has found Piet

  Scenario: A passed roll needs no skill to be known
    When Anne scouts for Piet
    And Anne passes the roll
    Then Anne has found Piet

  Scenario: Off Nassau, a navy's find stands for both its rolls
    Given Anne is at sea off Nassau
    And Anne has 1 English bounty
    And the English navy is at sea off Nassau
    When the English navy finds Anne
    Then the English navy has found Anne

  Scenario: An NPC finds only whom it hunts
    Given the English navy is at sea off Tortuga
    When the English navy finds Anne
    Then the move is refused

  Scenario: A battle that nobody began is refused unless the table is catching up
    When Anne sinks Piet
    Then the move is refused under merchants.base.battle-outcome

  Scenario: The winner is taken to have attacked
    When Anne sinks Piet, catching up
    Then Anne has 2 Dutch bounties
    And Anne has 1 glory

  Scenario: A captain who was attacked gets no bounty
    When Anne sinks Piet, who attacked, catching up
    Then Anne has no bounties
    And Anne has 1 glory

  Scenario: The reward for a pirate is paid once
    Given Piet has 2 French bounties
    When Anne collects the reward for Piet, catching up
    And Anne sinks Piet
    Then Anne has 20 gold
    When Anne collects the reward for Piet
    Then the move is refused under merchants.base.bounty-reward

  Scenario: A surrender with no battle entered
    When Piet surrenders to Anne, catching up
    And Piet surrenders to Anne, who takes everything
    Then Anne has 20 gold
    And Anne has 1 glory
    And Piet is alive

  Scenario: A surrender to an NPC with no battle entered
    Given the small pirate is at sea off Tortuga
    And the small pirate has 0 French bounties
    When Piet surrenders to the small pirate, catching up
    And Piet passes the Influence roll
    Then there is no battle
    And Piet has 0 gold

  Scenario: A rumor that nobody entered
    When Anne finds the rumor true, catching up
    Then Anne has 1 glory
    And Anne holds no rumor

  Scenario: A false rumor scores nothing
    Given Anne holds a rumor
    When Anne finds the rumor false
    Then Anne has 0 glory
    And Anne holds no rumor

  Rule: In a battle

    Background:
      Given Anne is attacking Piet
      And Anne has Seamanship 2
      And Piet has Seamanship 2

    Scenario: A refused surrender lets the battle go on
      When Anne refuses the surrender of Piet
      And Piet fights on
      Then Piet is still fighting

    Scenario: The attacker has no surrender to be refused
      When Piet refuses the surrender
      Then the move is refused under merchants.surrender.offer

    Scenario: The terms of an accepted surrender are asked for
      When Anne accepts the surrender
      And Piet surrenders to Anne, who takes 4 gold
      Then Anne has 14 gold
      And Anne has 0 glory

    Scenario: How a battle was won is asked for
      When Anne wins the battle
      And Anne sinks Piet
      Then Piet is dead
      And Anne has 10 gold

    Scenario: A crew combat is won, and all is plundered
      Given Piet carries 2 rum
      And Piet is armed with grapeshot
      When Anne and Piet are in crew combat
      And Anne fights aboard the ship of Piet
      And Piet loses the battle
      And Anne plunders the ship of Piet
      And Anne plunders everything
      Then Anne has 20 gold
      And Anne carries 2 rum
      And Anne is armed with grapeshot

    Scenario: The loser of a contest who shoots is asked for the dice
      When Anne shoots
      And Piet shoots
      And Piet loses the Seamanship contest
      And Piet rolls 0 skulls
      Then Anne has 3 hits to locate
      And Piet has 0 hits to locate

    Scenario: The loser of a contest who flees is not
      Given the first round of the battle is over
      When Anne shoots
      And Piet flees
      And Anne wins the Seamanship contest
      Then Anne has 3 hits to locate

    Scenario: A contest is won on the other dice when the winner has no more skulls to show
      Given Piet sails a frigate
      And Anne has Seamanship 3
      When Anne shoots
      And Piet shoots
      And Anne rolls 1 skull
      And Anne wins the Seamanship contest against 1 skull
      Then Anne has 3 hits to locate
      And Piet has 1 hit to locate

    Scenario: A contest cannot be won against more skulls than the winner has dice
      Given Piet has Seamanship 3
      When Anne shoots
      And Piet shoots
      And Anne wins the Seamanship contest against 3 skulls
      Then the move is refused under merchants.base.dice-contest

    Scenario: In a tie, each skull is a hit
      Given Piet sails a frigate
      When Anne shoots
      And Piet shoots
      And the Seamanship contest is a tie at 1 skull
      Then Anne has 1 hit to locate
      And Piet has 1 hit to locate

    Scenario: A contest needs the orders
      When Anne wins the Seamanship contest
      Then the move is refused under merchants.base.combat-round

    Scenario: Hooks reroll every die that showed no skull
      Given the first round of the battle is over
      And Anne is armed with grappling hooks
      When Anne boards
      And Piet flees
      And Anne rolls 1, 2
      And Piet rolls 0 skulls
      And Anne uses grappling hooks
      And Anne rolls skull, 3
      Then Anne fights aboard the ship of Piet

  Rule: In port

    Background:
      Given Anne is in port at Tortuga
      And Tortuga demands sugar

    Scenario: Three of a good have one price, so nothing is asked, and more may follow
      When Anne buys 3 rum
      And Anne buys 1 rum
      Then Anne has 6 gold
      And Anne carries 4 cargo cards

    Scenario: The price tells the offer
      When Anne buys 1 rum at 2 gold each
      And Anne buys 1 rum
      Then Anne has 6 gold

    Scenario: A price that no offer has
      When Anne buys 2 rum for 5 gold
      Then the move is refused under merchants.base.port-buy

    Scenario: The price in Cartagena has a good free
      Given Anne is in port at Cartagena
      And Cartagena demands sugar
      When Anne buys 3 rum for 2 gold
      Then Anne has 8 gold

    Scenario: The offer is given first
      Given there are 3 rum on offer
      When Anne buys 2 rum
      Then Anne has 8 gold

    Scenario: Every good is sold, and no contraband
      Given Anne carries 1 rum
      And Anne carries 1 sugar
      And Anne carries 1 contraband
      When Anne sells all the goods
      Then Anne has 19 gold
      When Anne delivers contraband
      Then Anne has 29 gold
      And Anne has no cargo

    Scenario: All of one kind goes overboard
      Given Anne carries 2 contraband
      When Anne discards all the contraband
      Then Anne has no cargo

    Scenario: An undamaged track needs no repair
      When Anne repairs the hull
      Then the move is refused under merchants.base.port-repair

    Scenario: A full crew is hired
      Given Anne has no crew
      When Anne hires a full crew
      Then Anne has 4 gold
      And Anne has a full crew

    Scenario: A net sum doubts the cargo
      When Anne makes 12 gold in port
      Then Anne has 22 gold
      And the cargo of Anne is in doubt

    Scenario: Whether a bounty was earned is asked for
      When Anne gets 1 Dutch bounty
      And Anne earns 1 Dutch bounty
      Then Anne has earned 1 Dutch bounty
