Feature: Piracy 2.0: turning pirate

  Background:
    Given a game of Merchants & Marauders with Piracy 2.0 and Investment
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Ali is a neutral captain in a sloop
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Ali is at sea off Havana
    And Anne hails from Nassau
    And Anne has Influence 1

  @merchants.piracy.attack-is-piracy
  Rule: Attacking or raiding a non-pirate is piracy, whether or not it brings a bounty.

    Background:
      Given Anne has 1 Spanish bounty

    Scenario: An attack that brings no bounty is still piracy
      Given Anne has found Ali
      When Anne attacks Ali
      Then Anne is a pirate
      And Anne has 1 Spanish bounty

    Scenario: Attacking a pirate is not piracy
      Given Anne has found Marie
      When Marie earns 1 Dutch bounty
      And Anne attacks Marie
      And Anne sinks Marie
      Then Anne is not a pirate

    Scenario: Being attacked is not piracy
      Given Marie has found Anne
      When Marie attacks Anne
      And Anne sinks Marie
      Then Anne is not a pirate

  @merchants.piracy.bounty-is-piracy
  Rule: Any deed that earns a bounty is piracy, except changing a port's nation or beating off a naval ship.

    Scenario: A bounty earned by a deed
      When Anne earns 1 Dutch bounty
      Then Anne is a pirate

    Scenario: A frame is no deed of hers
      When Anne gains 1 Dutch bounty
      Then Anne has 1 Dutch bounty
      And Anne is not a pirate

    Scenario: A frame makes a pirate, if read that way
      Given the table reads merchants.piracy.framed-captain as turns-pirate
      When Anne gains 1 Dutch bounty
      Then Anne is a pirate

  @merchants.piracy.port-change-exempt
  Rule: Changing a port's nation is not piracy, although it earns a bounty.

    Background:
      Given Anne is in port at Havana

    Scenario: Taking Havana honestly
      When Anne invests and claims the port
      And Anne rolls skull
      Then Anne has 1 Spanish bounty
      And Anne is not a pirate

    Scenario: Not even for a captain who is already wanted
      Given Anne has 1 French bounty
      When Anne invests and claims the port
      And Anne rolls skull
      Then Anne is not a pirate

  @merchants.piracy.becomes-pirate
  Rule: Piracy that earns a bounty makes the captain a pirate.

    Scenario: A first attack
      Given Anne has found Marie
      When Anne attacks Marie
      Then Anne has 1 French bounty
      And Anne is a pirate
      And Marie is not a pirate

  @merchants.piracy.prior-bounty
  Rule: Piracy makes a pirate of any captain who already had a bounty, even if it earns no new one.

    Scenario: An investor attacks a captain of no nation
      Given Anne is in port at Havana
      When Anne invests and claims the port
      And Anne rolls skull
      And Anne leaves port
      Given Anne has found Ali
      When Anne attacks Ali
      Then Anne is a pirate

  @merchants.piracy.clean-record
  Rule: Piracy that earns no bounty does not make a pirate of a captain who has none.

    Scenario: A clean captain sinks a captain of no nation
      Given Anne has found Ali
      When Anne attacks Ali
      And Anne sinks Ali
      Then Anne is not a pirate

    Scenario: A bounty that comes afterwards does not reach back
      Given Anne has found Ali
      When Anne attacks Ali
      And Ali escapes
      And Anne enters port
      And Anne invests and claims the port
      And Anne rolls skull
      Then Anne has 1 Spanish bounty
      And Anne is not a pirate

  @merchants.piracy.starting-pirates
  Rule: A captain whose card gives a starting bounty is a pirate from the outset.

    Scenario: Wanted from the start
      When Piet starts in Curaçao as a Dutch captain in a sloop, with 1 Spanish bounty
      Then Piet is a pirate

    Scenario: Clean from the start
      When Piet starts in Curaçao as a Dutch captain in a sloop
      Then Piet is not a pirate

  @merchants.piracy.bounties-alike
  Rule: All of a pirate's bounties work the same way, however they were got.

    Background:
      Given Anne is in port at Trinidad
      When Anne invests and claims the port
      And Anne rolls skull
      Given Anne is at sea off Havana

    Scenario: An investment bounty shuts ports once she is a pirate
      When Anne earns 1 Dutch bounty
      And Anne enters port
      Then the move is refused under merchants.base.bounty-ports
      And the ruling cites merchants.piracy.bounties-alike

    Scenario: An investment bounty pays a reward once she is a pirate
      Given Anne has found Ali
      When Anne attacks Ali
      And Ali sinks Anne
      Then Ali has 15 gold

    Scenario: It pays nothing while she is not
      Given Marie is attacking Anne
      When Marie sinks Anne
      Then Marie has 10 gold

  @merchants.piracy.clear-all-bounties
  Rule: A pirate stays one until every bounty is gone, including those that came without piracy.

    Background:
      Given Anne has 1 Spanish bounty
      When Anne earns 1 Dutch bounty

    Scenario: Shedding the piratical bounty is not enough
      When Anne is pardoned by the Netherlands
      Then Anne is a pirate

    Scenario: Shedding both is
      When Anne is pardoned by the Netherlands
      And Anne is pardoned by Spain
      Then Anne is not a pirate

    Scenario: Stated bounties make no pirate, but a pirate whose last one is struck off is none
      Given a game of Merchants & Marauders with Piracy 2.0
      And Piet is a Dutch captain in a flute
      And Piet has 2 French bounties
      Then Piet is not a pirate
      Given Piet is a pirate
      And Piet has 0 French bounties
      Then Piet is not a pirate
