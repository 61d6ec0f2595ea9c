/// <summary>Only <c>Predefined</c> is graded. In the other mode, the student would invent the nodes.</summary>
public enum PathNetworkMode { Predefined, PointsOfVisibility }
