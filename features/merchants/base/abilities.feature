Feature: Cards and abilities that are entered by what they do

  @merchants.base.card-abilities
  Rule: A card or an ability may give one captain more or fewer dice, an exemption from a clause, or another number for
    one. It lasts for a roll, a battle, a round or the captain's life.

    Background:
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has Scouting 2
      And Anne has Seamanship 2
      And Marie has Seamanship 2

    Scenario: A die for the next roll, and not the one after
      When Anne gains 1 die for the next roll
      And Anne scouts for Marie
      And Anne rolls 1, 2, 3
      And Anne scouts for Marie
      And Anne rolls skull, 2
      Then Anne has found Marie

    Scenario: The card is played when the roll has been called for
      When Anne scouts for Marie
      And Anne gains 2 dice for the next roll
      And Anne rolls 1, 2, 3, skull
      Then Anne has found Marie

    Scenario: The last die is never lost
      When Anne loses 3 dice for this round
      And Anne scouts for Marie
      And Anne rolls skull
      Then Anne has found Marie

    Scenario: Dice for one skill leave the others alone
      Given Anne gains 1 Scouting die for life
      When Anne scouts for Marie
      And Anne rolls 1, 2, skull
      And Anne attacks Marie
      Then Anne has 2 dice to roll

    Scenario: A die for a battle
      Given Anne is attacking Marie
      And Marie gains 1 die for this battle
      When Anne shoots
      And Marie shoots
      And Anne rolls 1, 2
      And Marie rolls 1, 2, 3
      Then Marie has 3 dice to roll
      And Anne has 2 dice to roll
      When Anne escapes
      Then Marie has no abilities

    Scenario: A die for the hits
      Given Anne is attacking Marie
      And Anne gains 1 hit location die for the next roll
      And Anne has 1 hit to locate
      When Anne rolls 1, 2
      Then Marie has 1 damage to cargo
      And Marie has 1 damage to masts

    Scenario: An exemption from what a clause does
      Given Anne is exempt from merchants.base.bounty-gain
      And Anne has found Marie
      When Anne attacks Marie
      Then Anne has 0 French bounties

    Scenario: Another's exemption does not help
      Given Marie is exempt from merchants.base.bounty-gain
      And Anne has found Marie
      When Anne attacks Marie
      Then Anne has 1 French bounty

    Scenario: An exemption is ended
      Given Anne hails from Nassau
      And Anne is exempt from merchants.base.bounty-ports
      And Anne is no longer exempt from merchants.base.bounty-ports
      When Anne earns 1 Spanish bounty
      And Anne enters port
      Then the move is refused under merchants.base.bounty-ports

    Scenario: Another price for one captain
      Given Anne is in port at Havana
      And Marie is in port at Havana
      And Anne uses 1 for merchants.base.favor-buy
      When Anne buys 3 favors
      And Marie buys 3 favors
      Then Anne has 7 gold
      And Marie has 4 gold

    Scenario: An ability for a round ends with it
      When round 1 begins
      Given Anne uses 7 for merchants.base.favor-buy.most for this round
      When Anne ends the turn
      And Marie ends the turn
      And round 2 begins
      Then Anne uses the usual number for merchants.base.favor-buy.most

    Scenario: The next captain inherits nothing
      Given Anne is exempt from merchants.base.bounty-ports
      When Anne dies
      And Anne starts in Nassau as an English captain in a sloop
      Then Anne is not exempt from merchants.base.bounty-ports
