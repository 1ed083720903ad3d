Feature: Investment: prosperity and glory

  Background:
    Given a game of Merchants & Marauders with Investment
    And Piet is a Dutch captain in a flute
    And Piet is in port at Curaçao

  @merchants.investment.invest
  Rule: For [10] gold, a captain in port can make it prosperous and mark it with a cube.

    Scenario: A first investment
      When Piet invests
      Then Curaçao is prosperous
      And Piet has 1 investment in Curaçao
      And Piet has 0 gold

    Scenario: Nine gold is not enough
      Given Piet has 9 gold
      When Piet invests
      Then the move is refused under merchants.base.pay
      And Curaçao is neither prosperous nor poor

    Scenario: No investing from the sea
      Given Piet is at sea off Curaçao
      When Piet invests
      Then the move is refused under merchants.base.action-port

    Scenario: The Caribbean Sea has no port to invest in
      Given Piet is at sea in the Caribbean Sea
      And Piet is visiting the town
      When Piet invests
      Then the move is refused under merchants.base.text-caribbean-sea

  @merchants.investment.glory
  Rule: A player scores one glory point for every [2] different ports invested in.

    Background:
      Given Piet has 40 gold
      When Piet invests

    Scenario: The second and fourth ports score
      Then Piet has 0 glory
      Given Piet is in port at Caracas
      When Piet invests
      Then Piet has 1 glory
      Given Piet is in port at Trinidad
      When Piet invests
      Then Piet has 1 glory
      Given Piet is in port at Bridgetown
      When Piet invests
      Then Piet has 2 glory

    Scenario: A rival's cube does not pair with his
      Given Anne is an English captain in a sloop
      And Anne is in port at Nassau
      When Anne invests
      Then Anne has 0 glory
      And Piet has 0 glory

    Scenario: A dead captain's cube pairs with the next one's
      When Piet dies
      And Piet starts in St. Maarten as a Dutch captain in a flute
      And Piet invests
      Then Piet has 1 glory

    Scenario: A dead captain's cube is removed, if read that way
      Given the table reads merchants.investment.cube-lifetime as cube-removed
      When Piet dies
      And Piet starts in St. Maarten as a Dutch captain in a flute
      And Piet invests
      Then Piet has 0 glory
      And Piet has 0 investments in Curaçao

  @merchants.investment.reinvest
  Rule: A player may invest again in the same port.

    Scenario: A second investment restores a poor port
      Given Piet has 20 gold
      When Piet invests
      Given Curaçao is poor
      When Piet invests
      Then Curaçao is prosperous
      And Piet has 0 gold

  @merchants.investment.reinvest-no-glory
  Rule: A repeat investment in a port counts for nothing towards glory.

    Background:
      Given Piet has 30 gold
      When Piet invests

    Scenario: Twice in one port is no pair
      When Piet invests
      Then Piet has 0 glory

    Scenario: A repeat after a pair does not score it again
      Given Piet is in port at Caracas
      When Piet invests
      And Piet invests
      Then Piet has 1 glory
