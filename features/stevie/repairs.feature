Feature: Evil Stevie's Pirate Game: repairs

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen
    And Anne has 500 gold

  @stevie.repairs.wooded-island
  Rule: In [7] days at a wooded island, the crew makes every repair soundly and for nothing.

    Scenario: A week and no less
      When Anne takes 5 hits to the hull
      And Anne spends 6 days at a wooded island
      Then the move is refused under stevie.repairs.wooded-island
      When Anne spends 7 days at a wooded island
      Then Anne has 0 hull hits to pay for
      And Anne has 500 gold

  @stevie.base.rigging
  Rule: A ship's rigging is at 0 after [5] hits for each step of her Class.

    Scenario: Ten hits dismast a brig
      When Anne takes 10 hits to the rigging
      And Anne puts in at a friendly port
      And Anne repairs the rigging
      Then Anne has 480 gold

  @stevie.repairs.rigging-free
  Rule: Rigging that was never at 0 during the voyage is repaired for nothing.

    Scenario: Twelve hits, but never ten at once
      When Anne takes 9 hits to the rigging
      And damage control makes good 3 hits to the rigging of Anne
      And Anne takes 3 hits to the rigging
      And Anne puts in at a friendly port
      And Anne repairs the rigging
      Then Anne has 500 gold

    Scenario: Nobody has to ask, so one voyage's hits are not added to the next's
      When Anne takes 9 hits to the rigging
      And Anne puts in at a friendly port
      And Anne pays the crew
      And Anne puts to sea
      And Anne takes 1 hit to the rigging
      And Anne puts in at a friendly port
      And Anne repairs the rigging
      Then Anne has 470 gold

  @stevie.repairs.rigging-lost
  Rule: Rigging that was at 0 at any time in the voyage costs [10] gold for each step of the ship's Class.

    Scenario: A jury rig saves nothing
      Given Anne sails a Class 3 ship
      When Anne takes 15 hits to the rigging
      And damage control makes good 5 hits to the rigging of Anne
      And Anne puts in at a friendly port
      And Anne repairs the rigging
      Then Anne has 470 gold

  @stevie.repairs.hull
  Rule: Each hit to the hull costs [3] gold, even one that damage control made good.

    Scenario: Five hits, two of them plugged
      When Anne takes 5 hits to the hull
      And damage control makes good 2 hits to the hull of Anne
      And Anne puts in at a friendly port
      And Anne repairs the hull
      Then Anne has 485 gold

    Scenario: Three hits of five are paid for
      When Anne takes 5 hits to the hull
      And Anne puts in at a friendly port
      And Anne repairs 3 hits to the hull
      Then Anne has 491 gold
      And Anne has 2 hull hits to pay for

    Scenario: A prize keeps her guns and her damage
      Given Anne has 2 cannon
      When Anne sights a Class 3 merchant with 1 gun
      And Anne attacks the enemy
      And the enemy of Anne takes 6 hits to the hull
      And Anne takes 1 hit to the hull
      And Anne wins the battle
      And Anne keeps the ship under a seaman
      And Anne moves into prize 1
      Then Anne has 1 cannon
      And Anne has 6 hull hits to pay for
      When Anne moves 2 cannon from prize 1 to the ship
      And Anne puts in at a friendly port
      And Anne repairs the hull of prize 1
      Then Anne has 3 cannon
      And Anne has 497 gold

  @stevie.repairs.hull-neglected
  Rule: A hull whose hits are not paid for may have lasting damage, which the referee keeps secret.

    Scenario: Sailing on a patched hull
      When Anne takes 1 hit to the hull
      And Anne puts in at a friendly port
      And Anne pays the crew
      And Anne puts to sea
      Then Anne has neglected the hull
      And Anne has not neglected the steering

  @stevie.repairs.steering
  Rule: Each hit to the steering costs [10] gold.

    Scenario: Two hits
      When Anne takes 2 hits to the steering
      And Anne puts in at a friendly port
      And Anne repairs the steering
      Then Anne has 480 gold

  @stevie.repairs.steering-neglected
  Rule: Steering whose hits are not paid for may have lasting damage, which the referee keeps secret.

    Scenario: Sailing on a patched rudder
      When Anne takes 1 hit to the steering
      And Anne puts in at a friendly port
      And Anne pays the crew
      And Anne puts to sea
      Then Anne has neglected the steering
