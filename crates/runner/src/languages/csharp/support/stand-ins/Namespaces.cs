// Editors add `using` lines that nothing needs. The grader drops those that it cannot resolve, at
// the price of a second build, which these spare for the commonest.

namespace UnityEditor { internal static class Present; }
namespace UnityEngine.AI { internal static class Present; }
namespace UnityEngine.UI { internal static class Present; }
namespace UnityEngine.UIElements { internal static class Present; }
namespace Unity.VisualScripting { internal static class Present; }
namespace Unity.Mathematics { internal static class Present; }
namespace GameAICourse { internal static class Present; }
