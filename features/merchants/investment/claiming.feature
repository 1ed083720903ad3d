Feature: Investment: claiming a port

  Background:
    Given a game of Merchants & Marauders with Investment
    And Piet is a Dutch captain in a flute
    And Piet hails from Curaçao
    And Piet has Influence 2
    And Piet is in port at Trinidad

  @merchants.investment.change-nation
  Rule: An investor may also roll Influence, and on a success the port joins the investor's nation.

    Scenario: The roll succeeds
      When Piet invests and claims the port
      And Piet rolls 1, skull
      Then Trinidad is Dutch

    Scenario: The roll fails, and the investment stands
      When Piet invests and claims the port
      And Piet rolls 1, 4
      Then Trinidad is Spanish
      And Trinidad is prosperous
      And Piet has 0 gold
      And Piet has 0 Spanish bounties

    Scenario: The roll is optional
      When Piet invests
      Then Trinidad is Spanish

    Scenario: A port of his own nation cannot change to it
      Given Piet is in port at Curaçao
      When Piet invests and claims the port
      Then the move is refused under merchants.investment.change-nation

    Scenario: A captain of no nation has none to give the port
      Given Piet is a neutral captain
      When Piet invests and claims the port
      Then the text is silent
      And Piet has 10 gold

  @merchants.investment.bounty
  Rule: The nation that loses the port puts [1] bounty on the investor.

    Scenario: Spain loses Trinidad
      When Piet invests and claims the port
      And Piet rolls skull, skull
      Then Piet has 1 Spanish bounty

    Scenario: It is the latest owner that minds
      Given Trinidad is French
      When Piet invests and claims the port
      And Piet rolls skull, 3
      Then Piet has 1 French bounty
      And Piet has 0 Spanish bounties

    Scenario: Nobody minds losing a neutral port
      Given Trinidad is neutral
      When Piet invests and claims the port
      And Piet rolls skull, 3
      Then Trinidad is Dutch
      And Piet has 0 Spanish bounties

  @merchants.investment.not-piracy
  Rule: The bounty for taking a port does not by itself make a pirate.

    Scenario: Wanted, but no pirate
      When Piet invests and claims the port
      And Piet rolls skull, 2
      Then Piet has 1 Spanish bounty
      And Piet is not a pirate

    Scenario: A pirate does not stop being one by it
      When Piet earns 1 French bounty
      And Piet invests and claims the port
      And Piet rolls skull, 2
      Then Piet is a pirate

    Scenario: A stated bounty may have come from a port, but an earned one did not
      Given Piet has 1 Spanish bounty
      Then Piet is not a pirate
      Given Piet has earned 1 French bounty
      Then Piet is a pirate

  @merchants.investment.ports-stay-open
  Rule: Bounties shut no port to a captain who is not a pirate.

    Background:
      When Piet invests and claims the port
      And Piet rolls skull, 2
      Given Piet is at sea off Caracas

    Scenario: Spain lets a wanted investor in
      When Piet enters port
      Then Piet is in port at Caracas

    Scenario: Spain shuts him out once he is a pirate
      When Piet earns 1 French bounty
      And Piet enters port
      Then the move is refused under merchants.base.bounty-ports

  @merchants.investment.zone-text
  Rule: When a sea-zone changes nation, its special text speaks of the new nation.
    Old Providence is the exception.

    Background:
      Given Port Royal is French
      And Piet is at sea off Port Royal

    Scenario: A French Port Royal overlooks a French bounty
      When Piet earns 1 French bounty
      And Piet pays to enter port
      Then Piet is in port at Port Royal

    Scenario: Without the variant the text stays as printed
      Given a game of Merchants & Marauders
      And Piet is a Dutch captain in a flute
      And Piet hails from Curaçao
      And Port Royal is French
      And Piet is at sea off Port Royal
      When Piet earns 1 French bounty
      And Piet pays to enter port
      Then the move is refused under merchants.base.text-port-royal

  @merchants.investment.st-maarten-example
  Rule: The extra cargo card of St. Maarten goes to captains of whichever nation holds it.

    Background:
      Given Marie is a French captain in a flute
      And Marie is in port at St. Maarten
      And Piet is in port at St. Maarten
      When St. Maarten turns French

    Scenario: The French gain the card
      When Marie looks at the goods
      Then Marie is offered 8 cards

    Scenario: The Dutch lose it
      When Piet looks at the goods
      Then Piet is offered 7 cards

  @merchants.investment.port-royal-example
  Rule: Whoever holds Port Royal, a pirate can always buy or talk a way in.

    Background:
      Given Anne is an English captain in a sloop
      And Anne hails from Nassau
      And Anne has Influence 1
      And Anne is at sea off Port Royal
      And Piet is in port at Port Royal
      When Piet invests and claims the port
      And Piet rolls skull, 2
      And Anne earns 1 Dutch bounty

    Scenario: Two gold opens a Dutch Port Royal
      When Anne pays to enter port
      Then Anne is in port at Port Royal
      And Anne has 8 gold

    Scenario: Even a war does not shut it
      Given England and the Netherlands are at war
      When Anne pays to enter port
      Then Anne is in port at Port Royal

    Scenario: Influence opens it too
      When Anne uses Influence to enter port
      And Anne rolls skull
      Then Anne is in port at Port Royal

  @merchants.investment.clear-all-bounties
  Rule: An investor who has turned pirate must shed the investment bounties too, to stop being one.

    Background:
      When Piet invests and claims the port
      And Piet rolls skull, 2
      And Piet earns 1 French bounty
      And Piet is pardoned by France

    Scenario: The investment bounty keeps him a pirate
      Then Piet is a pirate

    Scenario: With that gone too he is honest again
      When Piet is pardoned by Spain
      Then Piet is not a pirate
