Feature: Attacking in Merchant Mode

  Background:
    Given a game of Dead Reckoning with Letters of Marque
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Marie is at island 1
    And Marie has 1 permanent cube on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie

  @reckoning.merchant.attack-needs-ability
  Rule: A player who uses a pirate ability may attack a Merchant, or a rival's ship or building,
    and stay in Merchant Mode.

    Background:
      Given Anne has 1 pirate ability
      And island 1 has a fort
      And island 1 has a garrison

    Scenario: A Merchant
      When Anne attacks a Merchant with 1 pirate ability
      Then Anne is in Merchant Mode

    Scenario: A ship
      When Anne attacks Marie with 1 pirate ability
      Then Anne is in Merchant Mode

    Scenario: A fort
      When Anne attacks the fort with 1 pirate ability
      Then Anne is in Merchant Mode

    Scenario: An outpost
      Given island 1 has an outpost
      When Anne attacks the outpost with 1 pirate ability
      And the tower shows 1 crown to 0
      Then Anne is in Merchant Mode
      And island 1 has no outpost

    Scenario: An outpost is a building like the others
      Given island 1 has an outpost
      When Anne attacks the outpost
      Then Anne is a Pirate

    Scenario: No outpost, if read that way
      Given the table reads reckoning.merchant.outposts as never
      And island 1 has an outpost
      When Anne attacks the outpost
      Then the move is refused under reckoning.base.battle

    Scenario: One ability covers one attack
      When Anne attacks the garrison with 1 pirate ability
      And the tower shows 1 crown to 0
      And Anne attacks Marie with 1 pirate ability
      Then the move is refused under reckoning.base.ability-used-once

  @reckoning.merchant.turn-pirate
  Rule: A player who makes such an attack with no pirate ability Turns Pirate at once.

    Scenario: Before the cubes are dropped
      When Anne attacks Marie
      Then Anne is a Pirate
      And Marie is in Merchant Mode
      And the attack has 1 cube

    Scenario: An ability that is held back does not help
      Given Anne has 1 pirate ability
      When Anne attacks a Merchant
      Then Anne is a Pirate

    Scenario: By choice
      When Anne turns Pirate
      Then the text is silent

    Scenario: Said again after the attack
      When Anne attacks Marie
      And Anne turns Pirate
      Then Anne is a Pirate

    Scenario: Only afterwards, if read that way
      Given the table reads reckoning.merchant.forbidden-or-priced as fight-then-turn
      When Anne attacks Marie
      Then Anne is in Merchant Mode
      When the tower shows 1 crown to 0
      Then Anne is a Pirate

    Scenario: With no battle, if read that way
      Given the table reads reckoning.merchant.forbidden-or-priced as turn-without-fight
      When Anne attacks Marie
      Then Anne is a Pirate
      And the attack has 0 cubes

  @reckoning.merchant.marque-versus-merchants
  Rule: With Letters of Marque, a letter serves as a pirate ability against the other Empire's Merchants.

    Background:
      When Anne gains a Letter of Marque from Empire A

    Scenario: The other Empire's
      When Anne attacks a Merchant of Empire B under the letter
      Then Anne is in Merchant Mode
      And the attack has 1 cube

    Scenario: Her own Empire's
      When Anne attacks a Merchant of Empire A under the letter
      Then the move is refused under reckoning.merchant.marque-versus-merchants

    Scenario: The letter goes without saying
      Given Empire B is called Spain
      When Anne attacks a Merchant of Spain
      Then Anne is in Merchant Mode

    Scenario: So does the Empire
      When Anne attacks a Merchant under the letter
      Then Anne is in Merchant Mode

    Scenario: Her own Empire's is an act of piracy
      When Anne attacks a Merchant of Empire A
      Then Anne is a Pirate

    Scenario: With no letter
      When Marie attacks a Merchant of Empire B under the letter
      Then the move is refused under reckoning.merchant.marque-versus-merchants

    Scenario: Without the expansion
      Given a game of Dead Reckoning
      When Anne joins the game
      And Anne sails to the open sea
      And Anne gains a Letter of Marque from Empire A
      And Anne attacks a Merchant of Empire B under the letter
      Then the move is refused under reckoning.merchant.marque-versus-merchants

  @reckoning.merchant.marque-versus-bounty
  Rule: With Letters of Marque, a letter serves as a pirate ability against a rival's ship that has a Bounty.

    Background:
      When Anne gains a Letter of Marque from Empire A
      And Marie gains a Bounty

    Scenario: A wanted rival
      When Anne attacks Marie under the letter
      Then Anne is in Merchant Mode
      And the defense has 1 cube

    Scenario: Once the Bounty is gone
      When Marie loses the Bounty
      And Anne attacks Marie under the letter
      Then the move is refused under reckoning.merchant.marque-versus-bounty

    Scenario: Only one who serves the other Empire, if read that way
      Given the table reads reckoning.merchant.marque-targets as other-empire-only
      When Anne attacks Marie under the letter
      Then the move is refused under reckoning.merchant.marque-versus-bounty
      When Marie gains a Letter of Marque from Empire B
      And Anne attacks Marie under the letter
      Then Anne is in Merchant Mode
